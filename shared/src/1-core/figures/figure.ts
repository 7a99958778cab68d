import { z } from 'zod';

export const termSchema = z.object({
  label: z.string(),
  amount: z.number(),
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
