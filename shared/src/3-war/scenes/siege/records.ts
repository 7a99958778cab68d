import { z } from 'zod';
import { nameField, whole } from '../../../1-core/values/fields';
import { idOf } from '../../../1-core/values/ids';
import { bonusField, CREATURE_SIZES, feetField, modifiersField } from '../creatures';
import { marksField, SCENE_SIDES } from '../field/records';
import { ENGINE_TYPES } from './engine-types';

const aidersField = whole(0, 99);

export const crewSchema = z.object({
  /** Everyone who works it, the chief included. `strength` is the modifier. */
  hands: z
    .array(z.object({ count: whole(1, 100), size: z.enum(CREATURE_SIZES), strength: bonusField }))
    .min(1, 'An engine needs someone to work it')
    .max(10),
  baseAttack: bonusField,
  intelligence: bonusField,
  profession: bonusField,
  craft: bonusField,
  /** Whether the chief has Ballista Proficiency. */
  proficient: z.boolean(),
  /** The Profession bonus of the rest. */
  handsProfession: bonusField,
  /** How many aid the chief's aim (or a ballista's shot), the chief's loading, and the Strength check. */
  aidAim: aidersField,
  aidLoad: aidersField,
  aidStrength: aidersField,
  /** The tracked creature or squad that they are, whose morale and auras then count. */
  combatant: idOf('combatant').nullable(),
});
export type Crew = z.infer<typeof crewSchema>;

const SIGHTS = ['seen', 'observed', 'unseen'] as const;
export type Sight = (typeof SIGHTS)[number];

export const engineTargetSchema = z.object({
  /** Stands for a target that the scene does not track. A tracked one is among the marks, and has its own name. */
  name: nameField,
  range: feetField,
  sight: z.enum(SIGHTS),
  /** Null under the open sky. */
  ceiling: feetField.nullable(),
  /** For a ballista or a ram. */
  ac: whole(-20, 99),
  /** A thrower aims at the first that is on its square. Any other engine aims at the first, and strikes no other. */
  marks: marksField,
  payload: z.enum(['stone', 'shot']),
  masterworkAmmunition: z.boolean(),
  ammunitionEnhancement: whole(0, 10),
  modifiers: modifiersField,
});
export type EngineTarget = z.infer<typeof engineTargetSchema>;

const CHORES = ['setting up', 'taking down', 'hauling', 'mending', 'righting'] as const;
export type Chore = (typeof CHORES)[number];

export const buildersSchema = z.object({ craft: bonusField, labourers: whole(0, 999) });

/** What the GM types for an engine. */
export const buildSchema = z.object({
  name: nameField,
  side: z.enum(SCENE_SIDES),
  masterwork: z.boolean(),
  enhancement: whole(0, 10),
  wheels: z.boolean(),
  /** A ram carried by hand, without its scaffold. */
  aloft: z.boolean(),
  crew: crewSchema,
});

export const siegeEngineSchema = buildSchema.extend({
  id: idOf('siegeEngine'),
  type: z.enum(ENGINE_TYPES),
  /** Null while it waits in the siege yard. */
  scene: idOf('scene').nullable(),
  /** The army unit that bought it. */
  unit: idOf('unit').nullable(),
  damage: z.int().min(0),
  wrecked: z.boolean(),
  /** Weeks of crafting, counted in gp. */
  work: buildersSchema
    .extend({
      job: z.enum(['building', 'repairing']),
      done: z.number().min(0),
      needed: z.number().min(0),
      lastWeek: z.int().nullable(),
    })
    .nullable(),
  setUp: z.boolean(),
  chore: z.object({ kind: z.enum(CHORES), roundsLeft: z.int().min(1) }).nullable(),
  target: engineTargetSchema.nullable(),
  holding: z.boolean(),
  /** Full-round actions spent on the aiming or loading in hand. */
  effort: z.number().min(0),
  aimed: z.boolean(),
  loaded: z.boolean(),
  /** Misses in a row at this square that someone saw fall. */
  misses: z.int().min(0),
  /** How many of those only an observer saw. */
  observedMisses: z.int().min(0).optional(),
  locked: z.boolean(),
  shots: z.int().min(0),
  hits: z.int().min(0),
});
export type SiegeEngine = z.infer<typeof siegeEngineSchema>;
