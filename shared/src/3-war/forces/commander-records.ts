import { z } from 'zod';
import { bpField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { leaderSchema } from '../../2-rules/rule-sets/schemas';

export const commanderSchema = leaderSchema.extend({
  id: idOf('commander'),
  polity: idOf('polity').nullable(),
  status: z.enum(['serving', 'captive', 'dead', 'retired']),
  captivity: z.object({ captor: idOf('polity').nullable(), ransom: bpField }).nullable(),
  timesRansomed: whole(0, 9999),
  /** Boons won in battle and not yet chosen. */
  boonsOwed: whole(0, 9999),
});
export type Commander = z.infer<typeof commanderSchema>;

export const commanderRecords = { present: { commander: commanderSchema }, history: {} };

declare module '../campaign/records' {
  interface Features {
    commander: typeof commanderRecords;
  }
}
