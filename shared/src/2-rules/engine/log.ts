import { z } from 'zod';
import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { PHASES } from '../catalogue/entry';
import { FIELD_STATUSES, resultSchema, unitIndexSchema as unit } from './state';

/** A figure's terms as `[label, amount]`, with a third item that says why a term was cancelled. */
const sumSchema = z.array(z.union([z.tuple([z.string(), z.number()]), z.tuple([z.string(), z.number(), z.string()])]));
export type Sum = z.infer<typeof sumSchema>;

export function sumOf(terms: readonly Term[]): Sum {
  return terms.map(({ label, amount, cancelled }) => (cancelled ? [label, amount, cancelled] : [label, amount]));
}

export function figureFrom(sum: Sum): Figure {
  return figureOf(
    sum.map(([label, amount, cancelled]) => (cancelled ? { label, amount, cancelled } : { label, amount })),
  );
}

/** The key under which a screen can type one of a unit's rolls ahead of the phase. */
export function rollKey(purpose: string, unit: number): string {
  return `${purpose}:${unit}`;
}

const typed = z.literal(true).optional();

const eventSchema = z.discriminatedUnion('kind', [
  /** A unit's orders have changed. */
  z.object({
    kind: z.literal('orders'),
    unit,
    tactic: z.string().optional(),
    strategy: z.string().optional(),
    reserve: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('power'), unit, name: z.string(), choice: z.string().optional(), ally: unit.optional() }),
  z.object({
    kind: z.literal('attack'),
    unit,
    target: unit,
    ranged: z.literal(true).optional(),
    parting: z.literal(true).optional(),
    roll: z.int(),
    typed,
    om: sumSchema,
    ac: sumSchema,
    /** On a hit or a fumble: the steps from the margin to the damage, which they add up to. */
    damage: sumSchema.optional(),
    /** Who takes the damage of a natural 1. */
    fumbleOn: unit.optional(),
  }),
  /** An Offense check that deals no damage, such as an ambush. */
  z.object({
    kind: z.literal('strike'),
    unit,
    target: unit,
    purpose: z.string(),
    roll: z.int(),
    typed,
    om: sumSchema,
    ac: sumSchema,
    passed: z.boolean(),
  }),
  /** A Morale or Battlefield Command check, which passes at `needs` or less. */
  z.object({
    kind: z.literal('check'),
    unit,
    name: z.string(),
    /** `{other}` in it stands for the name of the enemy that forced the check, by a taunt or a pursuit. */
    reason: z.string(),
    other: unit.optional(),
    dice: z.enum(['2d10', 'd20']),
    roll: z.int(),
    typed,
    needs: sumSchema,
    passed: z.boolean(),
  }),
  /** Any other dice, such as poison's. */
  z.object({ kind: z.literal('roll'), unit, purpose: z.string(), dice: z.string(), roll: z.int(), typed }),
  /** A heal, or damage that is not an attack's. */
  z.object({ kind: z.literal('hp'), unit, source: z.string(), change: z.int(), hp: z.int() }),
  /** `text` follows the unit's name, and `{other}` in it stands for the other unit's. */
  z.object({ kind: z.literal('effect'), unit, source: z.string(), text: z.string(), other: unit.optional() }),
  z.object({
    kind: z.literal('status'),
    unit,
    status: z.enum(FIELD_STATUSES),
    by: unit.optional(),
    reason: z.string().optional(),
  }),
  /** The GM's word. `text` follows the unit's name, if there is a unit. */
  z.object({ kind: z.literal('ruling'), unit: unit.optional(), text: z.string() }),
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
