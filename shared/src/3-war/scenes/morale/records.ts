import { z } from 'zod';
import { nameField, whole } from '../../../1-core/values/fields';
import { idOf } from '../../../1-core/values/ids';
import { bonusField, CREATURE_SIZES, KINS, modifiersField } from '../creatures';
import { SCENE_SIDES } from '../field/records';
import { TOP_RATING } from '../ranks/tables';
import { FEARS, MORALE_CONDITIONS, MORALE_STEPS } from './conditions';

const TRIGGERS = ['wounds', 'casualties'] as const;
export type Trigger = (typeof TRIGGERS)[number];

const SHELTERS = ['none', 'improved', 'total'] as const;
export type Shelter = (typeof SHELTERS)[number];

/** Deflecting this many arrows a round stands for Infinite Deflection. */
export const DEFLECTS_ALL = 99;

/** What the GM types for a creature, or for a squad that checks morale as one. */
export const profileSchema = z.object({
  name: nameField,
  side: z.enum(SCENE_SIDES),
  /** One creature, or a squad's soldiers grouped by their Will saves. */
  members: z
    .array(z.object({ count: whole(1, 500), will: bonusField }))
    .min(1, 'Add at least one member')
    .max(10),
  hpEach: whole(1, 9999),
  reflex: bonusField,
  pc: z.boolean(),
  /** A commander's own rank stands in for the next three fields, and brings an aura. */
  commander: idOf('commander').nullable(),
  rating: whole(0, TOP_RATING),
  charisma: bonusField,
  /** Has 5 ranks of Diplomacy or Intimidate. */
  persuasive: z.boolean(),
  /** The score, which decides whom an aura reaches; 0 for the mindless. */
  intelligence: whole(0, 99),
  size: z.enum(CREATURE_SIZES),
  kin: z.enum(KINS),
  /** Arrows a round. */
  deflects: whole(0, DEFLECTS_ALL),
  shelter: z.enum(SHELTERS),
  /** Creatures of one side with the same band count each other's casualties. */
  band: z.string().trim().max(120),
  /** The army unit that it was drawn from. */
  unit: idOf('unit').nullable(),
  moraleModifiers: modifiersField,
});
export type Profile = z.infer<typeof profileSchema>;

const roundField = z.int().min(0);

/** A creature or a squad in a scene. */
export const combatantSchema = profileSchema.extend({
  id: idOf('combatant'),
  scene: idOf('scene'),
  /** A squad's wounds are pooled: each `hpEach` of them is one soldier down. */
  damage: z.int().min(0),
  /** Losses that the GM has already taken off its unit. */
  lossesCharged: z.int().min(0),
  whereabouts: z.enum(['present', 'fled', 'out']),
  condition: z.enum(MORALE_CONDITIONS),
  craze: nameField.nullable(),
  /** The round in which its condition next improves by itself. */
  recovers: roundField.nullable(),
  /** Magical fear, kept apart from its morale. A rally eases it for the round only. */
  fear: z
    .object({ condition: z.enum(FEARS), ends: roundField.nullable(), easedTo: z.enum(MORALE_STEPS).nullable() })
    .nullable(),
  /** Triggers that have had their check. */
  checked: z.array(z.enum(TRIGGERS)),
  heardSpeech: z.boolean(),
  lastRally: roundField.nullable(),
  lastFailedRally: roundField.nullable(),
  /** Rallied this round by an Orderly commander. */
  hastened: z.boolean(),
  /** The commanders from whom it stands more than 30 feet. */
  apartFrom: z.array(idOf('combatant')),
});
export type Combatant = z.infer<typeof combatantSchema>;
