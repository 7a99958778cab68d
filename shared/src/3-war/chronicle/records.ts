import { z } from 'zod';
import { idOf } from '../../1-core/values/ids';

/** Each polity's strength at the close of a week. */
const censusSchema = z.object({
  id: idOf('census'),
  week: z.int().min(1),
  polities: z.array(z.object({ polity: idOf('polity'), units: z.int(), men: z.int(), hp: z.int() })),
});
export type Census = z.infer<typeof censusSchema>;

export const chronicleRecords = { present: {}, history: { census: censusSchema } };

declare module '../campaign/records' {
  interface Features {
    chronicle: typeof chronicleRecords;
  }
}
