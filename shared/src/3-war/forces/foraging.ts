import type { War } from '../campaign/war';
import { unitNature } from './unit-figures';
import type { Unit } from './unit-records';

/** The week's declaration counts only while a commander with the boon leads the unit. */
export function isForaging(war: War, unit: Unit): boolean {
  return unit.livingOffTheLand && unitNature(war, unit).is.forager;
}
