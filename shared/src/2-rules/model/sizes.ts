import type { RuleSet } from './rule-set';
import type { RuleSetId, Shapes } from './shapes';
import type { Troops } from './troops';

export type Size = Shapes[RuleSetId]['size'];

export interface SizeRow {
  size: Size;
  /** As a sentence names it: "Size V" or "Medium". */
  label: string;
  men: number;
  /** Other names that it goes by. */
  names: readonly string[];
  /** How far it moves the soldiers' own HD or CR, to give the unit's rating. */
  ratingModifier: number;
  musterPrice: number;
  /** Scales the price of resources. */
  multiplier: number;
  /** What the polity loses with a destroyed unit. */
  loss: { economy: number; loyalty: number; stability: number };
}

/** The same troops so many sizes larger or smaller, if there is such a size and they would be viable at it. */
export function resizedBy<T extends Troops>(ruleSet: RuleSet, troops: T, steps: number): T | undefined {
  const row = ruleSet.sizes[ruleSet.sizes.findIndex(({ size }) => size === troops.size) + steps];
  const resized = row && { ...troops, size: row.size };
  return resized && ruleSet.troops.ratingOf(resized) > 0 ? resized : undefined;
}
