import { z } from 'zod';
import { defined } from '../values/defined';
import { type Figure, figureOf, SOURCE_KINDS, type Term, termSchema } from './figure';

const detailsSchema = termSchema.pick({ secret: true, cancelled: true }).extend({ key: z.string().optional() });

/**
 * Terms as history stores them, since a long war holds hundreds of thousands: `[label, amount, kind, details]`,
 * cut short after the last item that says anything. A source's key is left out where it only repeats the label.
 */
export const packedTermsSchema = z.array(
  z.tuple([z.string(), z.number(), z.enum(SOURCE_KINDS).nullable().optional(), detailsSchema.optional()]),
);
export type PackedTerms = z.infer<typeof packedTermsSchema>;

export function packTerms(terms: readonly Term[]): PackedTerms {
  return terms.map(({ label, amount, source, secret, cancelled }) => {
    const key = source?.key === label ? undefined : source?.key;
    if (key || secret || cancelled) return [label, amount, source?.kind ?? null, defined({ key, secret, cancelled })];
    return source ? [label, amount, source.kind] : [label, amount];
  });
}

export function unpackTerms(packed: PackedTerms = []): Term[] {
  return packed.map(([label, amount, kind, { key = label, ...details } = {}]) => ({
    label,
    amount,
    ...(kind && { source: { kind, key } }),
    ...details,
  }));
}

export function unpackFigure(packed?: PackedTerms): Figure {
  return figureOf(unpackTerms(packed));
}
