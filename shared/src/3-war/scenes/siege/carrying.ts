import { z } from 'zod';
import { whole } from '../../../1-core/values/fields';
import type { War } from '../../campaign/war';
import { cellsOf } from '../../rule-tables/table';
import { CREATURE_SIZES } from '../creatures';
import { CARRYING, CARRYING_BY_SIZE } from './tables';

export const carrierSchema = z.object({
  /** The score. */
  strength: whole(1, 100),
  size: z.enum(CREATURE_SIZES),
  fourLegs: z.boolean(),
  speed: whole(5, 1000),
});
type Carrier = z.infer<typeof carrierSchema>;

export type Load = 'light' | 'medium' | 'heavy' | 'dragged' | 'too heavy';

export function heavyLoadOf(war: War, { strength, size, fourLegs }: Omit<Carrier, 'speed'>): number {
  const tens = Math.max(0, Math.ceil((strength - 20) / 10));
  const { heavy } = cellsOf(war, CARRYING, `${strength - 10 * tens}`);
  const percent = cellsOf(war, CARRYING_BY_SIZE, size)[fourLegs ? 'fourLegs' : 'twoLegs'];
  return Math.floor((heavy * 4 ** tens * percent) / 100);
}

export function loadOf(weight: number, heavyLoad: number): Load {
  if (weight <= heavyLoad / 3) return 'light';
  if (weight <= (heavyLoad * 2) / 3) return 'medium';
  if (weight <= heavyLoad) return 'heavy';
  return weight <= heavyLoad * 5 ? 'dragged' : 'too heavy';
}

/** A third slower, rounded up to whole squares. */
export function burdenedSpeed(speed: number): number {
  return Math.ceil((speed * 2) / 15) * 5;
}
