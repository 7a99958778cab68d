import { z } from 'zod';
import { nameField } from '../campaign/fields';
import { idOf } from '../campaign/ids';
import { sideIndexSchema } from '../engine/state';
import { figureSchema } from '../figures/figure';
import { totalsSchema } from './advantages/records';

const standingSchema = totalsSchema.extend({
  side: sideIndexSchema,
  points: figureSchema,
  /** What the points give that side's OM and AC. */
  amount: z.union([z.literal(4), z.literal(0), z.literal(-4)]),
});
export type TallyStanding = z.infer<typeof standingSchema>;

/** What a battle's report keeps of its scenes. It holds only what the player characters saw. */
export const scenesAccountSchema = z.object({
  tally: standingSchema.nullable(),
  scenes: z.array(z.object({ id: idOf('scene'), title: nameField, lines: z.array(z.string()) })),
});
export type ScenesAccount = z.infer<typeof scenesAccountSchema>;
