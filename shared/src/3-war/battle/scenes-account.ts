import { z } from 'zod';
import { figureSchema } from '../../1-core/figures/figure';
import { nameField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { sideIndexSchema } from '../../2-rules/engine/state';
import { totalsSchema } from './tally-records';

const standingSchema = totalsSchema.extend({
  side: sideIndexSchema,
  points: figureSchema,
  /** What the points give that side's OM and AC. */
  amount: z.union([z.literal(4), z.literal(0), z.literal(-4)]),
});
export type TallyStanding = z.infer<typeof standingSchema>;

/** What a battle's report keeps of its scenes. The lines are the GM's, and may hold secrets. */
export const scenesAccountSchema = z.object({
  tally: standingSchema.nullable(),
  scenes: z.array(z.object({ id: idOf('scene'), title: nameField, lines: z.array(z.string()) })),
});
export type ScenesAccount = z.infer<typeof scenesAccountSchema>;
