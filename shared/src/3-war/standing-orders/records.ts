import { z } from 'zod';
import { whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { spotSchema } from '../realm/records';

/** A chance of victory, in percent. */
export const oddsField = whole(1, 100);

const given = z.object({ id: idOf('standingOrder'), units: z.array(idOf('unit')) });

/** A unit has one order to fall back at most, and one of the others. */
const standingOrderSchema = z.discriminatedUnion('kind', [
  given.extend({ kind: z.literal('hold') }),
  given.extend({
    /** A patrol puts each goal that it reaches back at the end of its list. */
    kind: z.enum(['march', 'patrol']),
    /** The first is the one that the column is making for. */
    goals: z.array(spotSchema).min(1),
    ships: z.boolean(),
  }),
  given.extend({ kind: z.literal('fallBack'), below: oddsField }),
]);
export type StandingOrder = z.infer<typeof standingOrderSchema>;
export type OrderKind = StandingOrder['kind'];
/** An order that takes a column from goal to goal. */
export type Tour = Extract<StandingOrder, { goals: unknown }>;

export const standingOrderRecords = { present: { standingOrder: standingOrderSchema }, history: {} };

declare module '../campaign/records' {
  interface Features {
    standingOrder: typeof standingOrderRecords;
  }
}
