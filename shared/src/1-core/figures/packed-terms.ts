import { z } from 'zod';
import { defined } from '../values/defined';
import type { Source } from './figure';
import { type Figure, figureOf, SOURCE_KINDS, type Term, termSchema } from './figure';

const detailsSchema = termSchema.pick({ secret: true, cancelled: true });
const packedSourceSchema = z.string().regex(new RegExp(`^(${SOURCE_KINDS.join('|')}):`));

/**
 * Terms as history stores them, since a long war holds hundreds of thousands: `[label, amount, source, details]`,
 * cut short after the last item that says anything. A source is its kind and its key, as `gear:mounts`.
 */
export const packedTermsSchema = z.array(
  z.tuple([z.string(), z.number(), packedSourceSchema.nullable().optional(), detailsSchema.optional()]),
);
export type PackedTerms = z.infer<typeof packedTermsSchema>;

export function packTerms(terms: readonly Term[]): PackedTerms {
  return terms.map(({ label, amount, source, secret, cancelled }) => {
    const packed = source ? `${source.kind}:${source.key}` : null;
    if (secret || cancelled) return [label, amount, packed, defined({ secret, cancelled })];
    return packed ? [label, amount, packed] : [label, amount];
  });
}

export function unpackTerms(packed: PackedTerms = []): Term[] {
  return packed.map(([label, amount, source, details]) => ({
    label,
    amount,
    ...(source && { source: unpackSource(source) }),
    ...details,
  }));
}

export function unpackFigure(packed?: PackedTerms): Figure {
  return figureOf(unpackTerms(packed));
}

function unpackSource(packed: string): Source {
  const colon = packed.indexOf(':');
  return { kind: packed.slice(0, colon), key: packed.slice(colon + 1) } as Source;
}
