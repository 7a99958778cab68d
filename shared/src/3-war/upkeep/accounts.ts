import type { War } from '../campaign/war';
import { isUnderArms } from '../forces/unit';
import { unitFigures } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import type { Polity } from '../polity/records';
import { politiesOf } from '../polity/standing';
import type { Account, Bill } from './reckoning';

/** A polity's units: those named in its pay order, then the rest in roster order. */
export function payOrderOf(war: War, { id, payOrder }: Polity): Unit[] {
  const rank = new Map(payOrder.map((unit, place) => [unit, place]));
  const rankOf = (unit: Unit): number => rank.get(unit.id) ?? rank.size;
  return war
    .all('unit')
    .filter((unit) => unit.polity === id && isUnderArms(unit))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function billOf(war: War, unit: Unit): Bill {
  const { consumption, morale } = unitFigures(war, unit);
  return { unit, consumption, morale: morale.value };
}

export function accountsOf(war: War): Account[] {
  return politiesOf(war).map((polity) => ({
    polity,
    bills: payOrderOf(war, polity).map((unit) => billOf(war, unit)),
  }));
}
