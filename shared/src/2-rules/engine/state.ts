import { z } from 'zod';
import { nameField, whole } from '../../1-core/values/fields';
import { customRuleSchema } from '../catalogue/custom-rule';
import { OCCASIONS, PHASES } from '../catalogue/entry';
import { houseRulesSchema } from '../troops/house-rules';
import { leaderSchema } from '../troops/leader';
import { troopsSchema } from '../troops/troops';
import { unitRulingSchema } from '../troops/unit-rulings';

export const MAX_UNITS_A_SIDE = 200;
/** Automatic play stops as a draw after this many rounds. */
export const MAX_ROUNDS = 100;

export const sideIndexSchema = z.union([z.literal(0), z.literal(1)]);
export type SideIndex = z.infer<typeof sideIndexSchema>;

/** A unit's place in `setup.units`. The list only ever grows, so the number names the unit for the whole battle. */
export const unitIndexSchema = whole(0, 9999);

const namesSchema = z.array(nameField).max(100);

export const defenseSchema = z.object({ walls: whole(0, 999), water: whole(0, 999), other: whole(0, 999) });
export type Defense = z.infer<typeof defenseSchema>;

export const battleUnitSchema = troopsSchema.extend({
  side: sideIndexSchema,
  /** The caller's own name for the unit, such as a record's id. The engine only carries it. */
  ref: z.string().max(100).optional(),
  leader: leaderSchema.optional(),
  /** As it takes the field; its maximum unless given. */
  hp: whole(1, 9999).optional(),
  reserve: z.boolean().optional(),
  unpaidWeeks: whole(0, 100_000).optional(),
  disease: whole(0, 100_000).optional(),
  drained: z.boolean().optional(),
  /** It routed in an earlier battle, and has not yet rallied. */
  routed: z.boolean().optional(),
  rulings: z
    .array(unitRulingSchema.omit({ until: true }))
    .max(50)
    .optional(),
  /** Conditions, abilities, boons and gear that the GM has ruled do not apply to it. */
  exempt: namesSchema.optional(),
  /** The Morale modifiers that the GM has ticked. */
  ticked: namesSchema.optional(),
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
  conditions: namesSchema,
  /** Giving it makes the side fortified. */
  defense: defenseSchema.optional(),
});
export type SideSetup = z.infer<typeof sideSetupSchema>;

/** What rolls do not change. A phase returns the same object, unless it raised spawn. */
export const setupSchema = z.object({
  rules: houseRulesSchema,
  /** The GM's own abilities and boons that units in this battle hold. */
  custom: z.array(customRuleSchema),
  conditions: namesSchema,
  sides: z.tuple([sideSetupSchema, sideSetupSchema]),
  units: z.array(battleUnitSchema).max(10_000),
});
export type Setup = z.infer<typeof setupSchema>;

export const MARK_FIGURES = ['om', 'ac', 'damage', 'morale', 'check'] as const;
export type MarkFigure = (typeof MARK_FIGURES)[number];

/** A passing modifier. `from` and `until` are ticks, and both are inclusive. */
const markSchema = z.object({
  source: z.string(),
  figure: z.enum(MARK_FIGURES).optional(),
  amount: z.number().optional(),
  /** It replaces the figure, instead of adding to it. */
  set: z.boolean().optional(),
  against: unitIndexSchema.optional(),
  occasion: z.enum(OCCASIONS).optional(),
  from: z.int().optional(),
  until: z.int().optional(),
});
export type StoredMark = z.infer<typeof markSchema>;

export const FIELD_STATUSES = ['standing', 'defeated', 'routed', 'withdrawn', 'surrendered'] as const;
export type FieldStatus = (typeof FIELD_STATUSES)[number];

/** Whatever is absent is as it was at the start, which keeps a long war's journal small. */
const unitProgressSchema = z.object({
  hp: whole(0, 9999),
  /** Standing, unless given. */
  status: z.enum(FIELD_STATUSES).optional(),
  reserve: z.boolean().optional(),
  /** Absent until its first, free, choice. */
  tactic: z.string().optional(),
  tacticSince: z.int().optional(),
  lured: unitIndexSchema.optional(),
  strategy: z.string().optional(),
  /** Whom it last attacked, and in which round. */
  target: unitIndexSchema.optional(),
  attacked: z.int().optional(),
  /** Whom it meleed in the latest Melee phase. */
  meleed: unitIndexSchema.optional(),
  afraid: z.boolean().optional(),
  surprised: z.boolean().optional(),
  /** The round in which it was spawned, and so cannot act. */
  raised: z.int().optional(),
  leaderFell: z.boolean().optional(),
  /** Why it owes a rout check at the next step 7. */
  shaken: z.string().optional(),
  checks: z.int().optional(),
  enginesLost: z.int().optional(),
  shape: z.string().optional(),
  defeatedBy: unitIndexSchema.optional(),
  marks: z.array(markSchema).optional(),
  /** One item for each time that a power was used or a rule kept count. */
  tallies: z.array(z.string()).optional(),
  pending: z.array(z.object({ source: z.string(), sides: z.int(), by: unitIndexSchema })).optional(),
});
export type UnitProgress = z.infer<typeof unitProgressSchema>;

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
  units: z.array(unitProgressSchema),
  result: resultSchema.optional(),
});
export type Progress = z.infer<typeof progressSchema>;

/** A battle between two phases. Store the halves apart, so that a phase rewrites only `progress`. */
export const battleStateSchema = z.object({ setup: setupSchema, progress: progressSchema });
export type BattleState = z.infer<typeof battleStateSchema>;

const powerUseSchema = z.object({
  name: nameField,
  choice: z.string().max(100).optional(),
  ally: unitIndexSchema.optional(),
  /** Holds it for this phase of the round. Otherwise it is used in the first that allows it. */
  phase: z.enum(PHASES).optional(),
});
export type PowerUse = z.infer<typeof powerUseSchema>;

/** One unit's orders. Each phase takes the parts that concern it, and whatever is absent stays as it is. */
export const orderSchema = z.object({
  unit: unitIndexSchema,
  tactic: nameField.optional(),
  /** The check for a change of tactic. Otherwise the likelier one is used. */
  changeBy: z.enum(['morale', 'command']).optional(),
  reserve: z.boolean().optional(),
  strategy: nameField.optional(),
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
