import { totalOf } from '../../1-core/values/totals';
import type { Troops } from '../../2-rules/model/troops';
import { menIn } from '../../2-rules/troops/head-count';
import { maxHpOf, SIZE_TABLE } from '../../2-rules/troops/sizes';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { unitFigures } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';

/** The hp of new troops as hurt as the men that they are made from. */
export function hpAtShare(troops: Troops, from: readonly Unit[]): number {
  const max = maxHpOf(troops);
  // The small addition keeps a share such as a third from rounding down twice.
  return Math.min(max, Math.max(1, Math.floor(max * fitShareOf(from) + 1e-9)));
}

/** A unit has at least 1 hp, and one that is not viable has none to lose, so small troops can shed wounds. */
export function woundCautions(troops: Troops, from: readonly Unit[]): string[] {
  const [max, fit] = [maxHpOf(troops), fitShareOf(from)];
  if (fit === 1 || max * fit + 1e-9 >= 1) return [];
  const after = max > 0 ? `would have 1 of ${max} hp, more than its share` : 'has no hp, and would lose its wounds';
  return [`${SIZE_TABLE[troops.size].label} ${after}.`];
}

/** For a change that costs Morale. */
export function spentCautions(war: War, units: readonly Unit[]): string[] {
  const { spentAt } = ruleSetOf(war).morale;
  return units
    .filter((unit) => unitFigures(war, unit).morale.value <= spentAt)
    .map(({ name }) => `${name} would have no Morale left to keep it from deserting at the next Upkeep.`);
}

function fitShareOf(units: readonly Unit[]): number {
  const fit = units.map((unit) => menIn([unit]) * (maxHpOf(unit) > 0 ? unit.hp / maxHpOf(unit) : 1));
  return totalOf(fit) / menIn(units);
}
