import { z } from 'zod';
import { entryIdField } from '../values/entry-ids';

const ENTRY_KINDS = [
  'ability',
  'boon',
  'gear',
  'condition',
  'tactic',
  'moraleModifier',
  /** A harm that a unit carries with it, such as a disease. */
  'ailment',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];
export const SOURCE_KINDS = [...ENTRY_KINDS, 'ruling'] as const;

/** Where a term comes from. `key` is a catalogue entry's id, or the name that the GM gave a ruling. */
export const sourceSchema = z.union([
  z.object({ kind: z.enum(ENTRY_KINDS), key: entryIdField }),
  z.object({ kind: z.literal('ruling'), key: z.string() }),
]);
export type Source = z.infer<typeof sourceSchema>;

export const termSchema = z.object({
  /** For people to read. Code asks `source` and `secret` instead. */
  label: z.string(),
  amount: z.number(),
  /** Absent for the arithmetic of the basic rules, such as a base score or a cap. */
  source: sourceSchema.optional(),
  /** The players may see its amount, but not what it is called. */
  secret: z.literal(true).optional(),
  /** Why the term does not count. */
  cancelled: z.string().optional(),
});
export type Term = z.infer<typeof termSchema>;

/** A number that explains itself: the terms that are not cancelled add up to the value. */
export const figureSchema = z.object({ value: z.number(), terms: z.array(termSchema) });
export type Figure = z.infer<typeof figureSchema>;

export function figureOf(terms: Term[]): Figure {
  return { value: terms.reduce((sum, term) => (term.cancelled ? sum : sum + term.amount), 0), terms };
}

export function isSameSource(a: Source | undefined, b: Source): boolean {
  return a?.kind === b.kind && a.key === b.key;
}
