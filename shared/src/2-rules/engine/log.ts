import { z } from 'zod';
import { loggedRollSchema } from '../../1-core/figures/logged-roll';
import { packedTermsSchema } from '../../1-core/figures/packed-terms';
import { entryIdField } from '../../1-core/values/entry-ids';
import { MORALE_OCCASIONS, PHASES } from '../model/entry';
import { FIELD_STATUSES, unitIndexSchema as unit } from '../model/fighter-state';
import { resultSchema } from './state';

/** The key under which a screen can type one of a unit's rolls ahead of the phase. */
export function rollKey(purpose: string, unit: number): string {
  return `${purpose}:${unit}`;
}

const rollSchema = loggedRollSchema.pick({ dice: true, rolled: true, typed: true });
/** Its `bonus` is the attacker's OM. */
const offenseSchema = rollSchema.extend({ bonus: packedTermsSchema, ac: packedTermsSchema });

const eventSchema = z.discriminatedUnion('kind', [
  /** A unit's orders have changed. */
  z.object({
    kind: z.literal('orders'),
    unit,
    tactic: entryIdField.optional(),
    strategy: entryIdField.optional(),
    reserve: z.boolean().optional(),
  }),
  z.object({
    kind: z.literal('power'),
    unit,
    key: entryIdField,
    choice: entryIdField.optional(),
    ally: unit.optional(),
  }),
  offenseSchema.extend({
    kind: z.literal('attack'),
    unit,
    target: unit,
    ranged: z.literal(true).optional(),
    parting: z.literal(true).optional(),
    /** On a hit or a fumble: the steps from the margin to the damage, which they add up to. */
    damage: packedTermsSchema.optional(),
    /** Who takes the damage of a natural 1. */
    fumbleOn: unit.optional(),
    /** A natural 1 has cost it its next attack. */
    stalls: z.literal(true).optional(),
  }),
  /** An Offense check that deals no damage, such as an ambush. */
  offenseSchema.extend({
    kind: z.literal('strike'),
    unit,
    target: unit,
    source: entryIdField,
    passed: z.boolean(),
  }),
  /** A Morale or Battlefield Command check, which passes at `needs` or less, or by reaching `dc` with its `bonus`. */
  rollSchema.extend({
    kind: z.literal('check'),
    unit,
    occasion: z.enum([...MORALE_OCCASIONS, 'command']),
    /** The entry that called for it. */
    source: entryIdField.optional(),
    /** `{other}` in it stands for the name of the enemy that forced the check, by a taunt or a pursuit. */
    reason: z.string(),
    other: unit.optional(),
    /** It is a failed check, rolled again. */
    retry: z.literal(true).optional(),
    ...loggedRollSchema.pick({ needs: true, bonus: true, dc: true }).shape,
    passed: z.boolean(),
  }),
  /** Any other dice, such as poison's. */
  rollSchema.extend({ kind: z.literal('roll'), unit, source: entryIdField }),
  /** A heal, or damage that is not an attack's. */
  z.object({ kind: z.literal('hp'), unit, source: entryIdField, change: z.int(), hp: z.int() }),
  /** `text` follows the unit's name, and `{other}` in it stands for the other unit's. */
  z.object({
    kind: z.literal('effect'),
    unit,
    /** Absent where no rule is behind it: the target was out of reach. */
    source: entryIdField.optional(),
    text: z.string(),
    other: unit.optional(),
    /** The Defense left to the enemy, where that is what it wore down. */
    defense: z.int().optional(),
  }),
  z.object({
    kind: z.literal('status'),
    unit,
    status: z.enum(FIELD_STATUSES),
    by: unit.optional(),
    reason: z.string().optional(),
  }),
  /** The GM's word. `text` follows the unit's name, if there is a unit. */
  z.object({
    kind: z.literal('ruling'),
    unit: unit.optional(),
    text: z.string(),
    /** It is a thing that befalls the unit on the field, and no mere change of its figures. */
    evident: z.literal(true).optional(),
  }),
  /** An order that could no longer be carried out. `text` follows the unit's name. It is for the GM alone. */
  z.object({ kind: z.literal('lapse'), unit, text: z.string() }),
  resultSchema.extend({ kind: z.literal('end') }),
]);
export type BattleEvent = z.infer<typeof eventSchema>;
export type EventOf<K extends BattleEvent['kind']> = Extract<BattleEvent, { kind: K }>;

/** One phase as it was played; or, marked `ruling`, what the GM did just before that phase. */
export const phaseLogSchema = z.object({
  round: z.int().min(1),
  phase: z.enum(PHASES),
  ruling: z.literal(true).optional(),
  events: z.array(eventSchema),
  /** Every unit's hp afterwards. */
  hp: z.array(z.int()),
});
export type PhaseLog = z.infer<typeof phaseLogSchema>;
