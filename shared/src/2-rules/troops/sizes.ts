import type { RuleSet } from '../model/rule-set';
import type { Size, SizeRow } from '../model/sizes';
import type { Troops } from '../model/troops';
import { RULE_SETS, ruleSetFor } from '../rule-sets/rule-sets';

export const SIZE_TABLE = Object.fromEntries(
  Object.values(RULE_SETS).flatMap(({ sizes }) => sizes.map((row) => [row.size, row])),
) as Record<Size, SizeRow>;

/** The smallest first. */
export function sizesOf({ sizes }: RuleSet): Size[] {
  return sizes.map(({ size }) => size);
}

/** The size so many steps larger or smaller, if there is one. */
export function stepSize(size: Size, steps: number): Size | undefined {
  const sizes = sizesOf(ruleSetFor({ size }));
  return sizes[sizes.indexOf(size) + steps];
}

/** Unit HD or ACR. It is 0 for troops that are not viable. */
export function ratingOf(troops: Troops): number {
  return ruleSetFor(troops).troops.ratingOf(troops);
}

export function maxHpOf(troops: Troops): number {
  return ruleSetFor(troops).troops.maxHpOf(troops);
}
