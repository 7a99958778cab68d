import { z } from 'zod';
import { whole } from '../../../1-core/values/fields';

export const MOST_SEA = 80;
const GREATEST_SEED = 999_999_999;

/** The same recipe on the same grid always gives the same land. */
export const recipeSchema = z.object({
  seed: whole(0, GREATEST_SEED),
  /** In hundredths of the map. A little makes a coast, and much makes islands. */
  sea: whole(0, MOST_SEA).default(30),
  relief: z.enum(['low', 'hilly', 'mountainous']).default('hilly'),
  climate: z.enum(['temperate', 'dry', 'tropical']).default('temperate'),
});
export type Recipe = z.output<typeof recipeSchema>;
