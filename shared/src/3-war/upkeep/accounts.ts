import type { War } from '../campaign/war';
import { payOrderOf } from '../forces/pay-order';
import { unitFigures } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { politiesOf } from '../polity/standing';
import type { Account, Bill } from './reckoning';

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
