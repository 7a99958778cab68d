import type { Troops } from '../model/troops';
import { ruleSetFor } from '../rule-sets/rule-sets';
import { ratingOf, SIZE_TABLE } from './sizes';

/** Why these troops cannot take the field, and what would let them. */
export function whyNotViable(troops: Troops): string | null {
  if (ratingOf(troops) > 0) return null;
  const ruleSet = ruleSetFor(troops);
  const least = ruleSet.sizes.find(({ size }) => ratingOf({ ...troops, size }) > 0);
  const remedy = least ? ` These soldiers need ${least.label} or larger.` : '';
  return `${SIZE_TABLE[troops.size].label} is not viable at ${ruleSet.troops.soldiersInWords(troops)}, and cannot take the field.${remedy}`;
}
