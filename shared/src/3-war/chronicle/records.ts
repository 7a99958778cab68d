import { z } from 'zod';
import { idOf } from '../../1-core/values/ids';
import { headlinesSchema } from '../government/turn-records';

/** Each polity's strength at the close of a week. */
const censusSchema = z.object({
  id: idOf('census'),
  week: z.int().min(1),
  polities: z.array(
    z.object({
      polity: idOf('polity'),
      units: z.int(),
      men: z.int(),
      hp: z.int(),
      /** Of a governed polity. */
      sheet: headlinesSchema.optional(),
    }),
  ),
});
export type Census = z.infer<typeof censusSchema>;

export const chronicleRecords = { present: {}, history: { census: censusSchema } };

declare module '../campaign/records' {
  interface Features {
    chronicle: typeof chronicleRecords;
  }
}
