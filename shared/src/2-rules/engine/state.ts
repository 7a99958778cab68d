import { z } from 'zod';
import { entryIdField } from '../../1-core/values/entry-ids';
import { nameField, whole } from '../../1-core/values/fields';
import { customRuleSchema } from '../catalogue/custom-rule';
import { defenseSchema } from '../model/defense';
import { PHASES } from '../model/entry';
import { storedFighterSchema, unitIndexSchema } from '../model/fighter-state';
import { houseRulesSchema } from '../model/house-rules';
import { ruleSetIdField } from '../rule-sets/rule-sets';
import { leaderSchema, troopsSchema } from '../rule-sets/schemas';
import { unitRulingSchema } from '../troops/unit-rulings';

export const MAX_UNITS_A_SIDE = 200;
/** Automatic play stops as a draw after this many rounds. */
export const MAX_ROUNDS = 100;

export const sideIndexSchema = z.union([z.literal(0), z.literal(1)]);
export type SideIndex = z.infer<typeof sideIndexSchema>;

const entriesSchema = z.array(entryIdField).max(100);

/** Troops as they take the field: their side, their commander, and what they bring from the war. */
export const battleUnitSchema = troopsSchema.extend({
  side: sideIndexSchema,
  /** The caller's own name for the unit, such as a record's id. The engine only carries it. */
  ref: z.string().max(100).optional(),
  leader: leaderSchema.optional(),
  /** As it takes the field; its maximum unless given. */
  hp: whole(1, 9999).optional(),
  reserve: z.boolean().optional(),
  unpaidWeeks: whole(0, 100_000).optional(),
  hunger: whole(0, 100_000).optional(),
  disease: whole(0, 100_000).optional(),
  drained: z.boolean().optional(),
  /** It routed in an earlier battle, and has not yet rallied. */
  routed: z.boolean().optional(),
  rulings: z
    .array(unitRulingSchema.omit({ until: true }))
    .max(50)
    .optional(),
  /** Conditions, abilities, boons and gear that the GM has ruled do not apply to it. */
  exempt: entriesSchema.optional(),
  /** The Morale modifiers that the GM has ticked. */
  ticked: entriesSchema.optional(),
  /** The GM's word that its attacks are magical, or that they overcome a Significant Defense. */
  magical: z.boolean().optional(),
  overcomesDefenses: z.boolean().optional(),
  /** It makes its side's ambush check. Otherwise the first unit does. */
  leadsAmbush: z.boolean().optional(),
  spawnOf: unitIndexSchema.optional(),
});
export type BattleUnit = z.infer<typeof battleUnitSchema>;

export const sideSetupSchema = z.object({
  name: nameField,
  conditions: entriesSchema,
  /** Giving it makes the side fortified. */
  defense: defenseSchema.optional(),
});
export type SideSetup = z.infer<typeof sideSetupSchema>;

/** What rolls do not change. A phase returns the same object, unless it raised spawn. */
export const setupSchema = z.object({
  ruleSet: ruleSetIdField.optional(),
  rules: houseRulesSchema,
  /** The GM's own abilities and boons that units in this battle hold. */
  custom: z.array(customRuleSchema),
  conditions: entriesSchema,
  sides: z.tuple([sideSetupSchema, sideSetupSchema]),
  units: z.array(battleUnitSchema).max(10_000),
});
export type Setup = z.infer<typeof setupSchema>;

const sideProgressSchema = z.object({
  /** What siege engines have worn away. */
  worn: z.object({ walls: z.int(), other: z.int() }).optional(),
  sprungAmbush: z.boolean().optional(),
  /** It has made its one check for losing half of its units. */
  halved: z.boolean().optional(),
});
export type SideProgress = z.infer<typeof sideProgressSchema>;

const ENDINGS = ['fought', 'surrender', 'truce', 'stalemate'] as const;

export const resultSchema = z.object({ winner: sideIndexSchema.nullable(), ending: z.enum(ENDINGS) });
export type BattleResult = z.infer<typeof resultSchema>;

export const progressSchema = z.object({
  /** The round and the phase to play next; or the last played, once there is a result. */
  round: z.int().min(1),
  phase: z.enum(PHASES),
  sides: z.tuple([sideProgressSchema, sideProgressSchema]),
  units: z.array(storedFighterSchema),
  result: resultSchema.optional(),
});
export type Progress = z.infer<typeof progressSchema>;

/** A battle between two phases. Store the halves apart, so that a phase rewrites only `progress`. */
export const battleStateSchema = z.object({ setup: setupSchema, progress: progressSchema });
export type BattleState = z.infer<typeof battleStateSchema>;

const powerUseSchema = z.object({
  /** The entry that gives the power. */
  key: entryIdField,
  choice: entryIdField.optional(),
  ally: unitIndexSchema.optional(),
  /** Holds it for this phase of the round. Otherwise it is used in the first that allows it. */
  phase: z.enum(PHASES).optional(),
});
export type PowerUse = z.infer<typeof powerUseSchema>;

/** One unit's orders. Each phase takes the parts that concern it, and whatever is absent stays as it is. */
export const orderSchema = z.object({
  unit: unitIndexSchema,
  tactic: entryIdField.optional(),
  /** The check for a change of tactic. Otherwise the likelier one is used. */
  changeBy: z.enum(['morale', 'command']).optional(),
  reserve: z.boolean().optional(),
  strategy: entryIdField.optional(),
  /** Otherwise, or once this one has gone, the first enemy that it can reach. */
  target: unitIndexSchema.optional(),
  /** Make no attack. */
  hold: z.boolean().optional(),
  powers: z.array(powerUseSchema).max(20).optional(),
  /** The GM allows it despite its faults. Otherwise an illegal part is left out. */
  overruled: z.boolean().optional(),
});
export type Order = z.infer<typeof orderSchema>;

/**
 * Who decides. Units in `auto` are played by the built-in commander, after any order of theirs has held for the
 * present round. Other units keep to their orders for as long as play runs, using each power once.
 */
export const planSchema = z.object({
  orders: z.array(orderSchema).max(10_000).optional(),
  auto: z.union([z.literal('all'), z.array(unitIndexSchema)]).optional(),
});
export type Plan = z.infer<typeof planSchema>;
