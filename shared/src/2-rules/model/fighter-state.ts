import { z } from 'zod';
import { sourceSchema } from '../../1-core/figures/figure';
import { entryIdField } from '../../1-core/values/entry-ids';
import { whole } from '../../1-core/values/fields';
import { sparse } from '../../1-core/values/sparse';
import { OCCASIONS } from './entry';

/** A unit's place in `setup.units`. The list only ever grows, so the number names the unit for the whole battle. */
export const unitIndexSchema = whole(0, 9999);
export const NOBODY = -1;

export const FIELD_STATUSES = ['standing', 'defeated', 'routed', 'withdrawn', 'surrendered'] as const;
export type FieldStatus = (typeof FIELD_STATUSES)[number];

export const MARK_FIGURES = ['om', 'ac', 'damage', 'morale', 'check'] as const;
export type MarkFigure = (typeof MARK_FIGURES)[number];

/** A passing modifier. One without a figure only records that something has happened. */
const markSchema = z.object({
  source: sourceSchema,
  figure: z.enum(MARK_FIGURES).optional(),
  amount: z.number(),
  /** It replaces the figure, instead of adding to it. */
  set: z.boolean().optional(),
  against: unitIndexSchema.optional(),
  occasion: z.enum(OCCASIONS).optional(),
  /** The first tick and the last in which it holds. Without them it holds from now, and for the whole battle. */
  from: z.int().optional(),
  until: z.int().optional(),
});
export type Mark = z.infer<typeof markSchema>;

const hpSchema = whole(0, 9999);
const flag = z.boolean().default(false);
const count = z.int().default(0);
const someone = unitIndexSchema.default(NOBODY);
const entry = entryIdField.nullable().default(null);

/**
 * All of a unit that changes in play and lasts from one phase to the next. A field that is added here is stored,
 * loaded and reset. Lists are replaced, never changed, since every trial starts from the same ones.
 */
export const FIGHTER_STATE = sparse({
  hp: hpSchema.default(0),
  status: z.enum(FIELD_STATUSES).default('standing'),
  reserve: flag,
  /** Each is null until its first choice, which is free. */
  tactic: entry,
  strategy: entry,
  /** The round in which it took up its tactic, and the enemy that it named with it. */
  tacticSince: count,
  lured: someone,
  lastTarget: someone,
  lastAttackRound: count,
  /** Whom it meleed in the latest Melee phase. */
  meleed: someone,
  afraid: flag,
  /** The tick in which a natural 1 cost it its next attack, or 0. */
  stalled: count,
  /** An ambush has cost it all of round 1; or only that round's tactic. */
  surprised: flag,
  unready: flag,
  /** It is beaten, but stays on the field for one more Melee phase. This is the tick in which it fell, or 0. */
  lingers: count,
  /** The round in which it was spawned, and so cannot act. */
  raised: count,
  leaderFell: flag,
  /** Why it owes a rout check at the next step 7. */
  shaken: z.string().nullable().default(null),
  checksThisRound: count,
  enginesLost: count,
  /** The ability that it has borrowed. */
  shape: entry,
  defeatedBy: someone,
  marks: z.array(markSchema).default([]),
  /** One item for each time that a power was used or a rule kept count. */
  tallies: z.array(entryIdField).default([]),
  /** A die of damage each, which it takes as the next phase begins. */
  pending: z.array(z.object({ source: entryIdField, sides: z.int(), by: unitIndexSchema })).default([]),
});
export type FighterState = ReturnType<typeof FIGHTER_STATE.fill>;

/** Every trial of a forecast begins with this. */
export function restore(state: FighterState, from: FighterState): void {
  copyNamed(state, from);
  for (const field of UNNAMED) Object.assign(state, { [field]: from[field] });
}

/** Naming a field is several times as fast as any general copy. One that is not named here is still restored. */
function copyNamed(state: Partial<FighterState>, from: FighterState): void {
  state.hp = from.hp;
  state.status = from.status;
  state.reserve = from.reserve;
  state.tactic = from.tactic;
  state.strategy = from.strategy;
  state.tacticSince = from.tacticSince;
  state.lured = from.lured;
  state.lastTarget = from.lastTarget;
  state.lastAttackRound = from.lastAttackRound;
  state.meleed = from.meleed;
  state.afraid = from.afraid;
  state.stalled = from.stalled;
  state.surprised = from.surprised;
  state.unready = from.unready;
  state.lingers = from.lingers;
  state.raised = from.raised;
  state.leaderFell = from.leaderFell;
  state.shaken = from.shaken;
  state.checksThisRound = from.checksThisRound;
  state.enginesLost = from.enginesLost;
  state.shape = from.shape;
  state.defeatedBy = from.defeatedBy;
  state.marks = from.marks;
  state.tallies = from.tallies;
  state.pending = from.pending;
}

const UNNAMED = unnamedFields();

function unnamedFields(): (keyof FighterState)[] {
  const [named, blank] = [{}, FIGHTER_STATE.fill({})];
  copyNamed(named, blank);
  return (Object.keys(blank) as (keyof FighterState)[]).filter((field) => !(field in named));
}

export const storedFighterSchema = FIGHTER_STATE.schema.extend({ hp: hpSchema });
export type StoredFighter = z.infer<typeof storedFighterSchema>;
