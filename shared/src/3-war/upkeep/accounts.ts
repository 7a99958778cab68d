import { type Figure, figureOf } from '../../1-core/figures/figure';
import { POTION_BILL } from '../../2-rules/entries/resources';
import { endsAMonth, weekOf } from '../calendar/dates';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { payOrderOf } from '../forces/pay-order';
import { unitFigures } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { politiesOf } from '../polity/standing';
import { isInReserve } from '../realm/reserves';
import type { Account, Bill } from './reckoning';

export function billOf(war: War, unit: Unit, week: number): Bill {
  const { consumption, morale } = unitFigures(war, unit);
  if (isInReserve(war, unit) && !endsAMonth(war.settings.calendar, week))
    return { unit, consumption: betweenMonths(unit, consumption), morale: morale.value, atStake: 0 };
  const atStake = unit.leaderless ? ruleSetOf(war).upkeep.leaderlessLoss : 0;
  return { unit, consumption, morale: morale.value, atStake };
}

/** Potions are billed in the week in which they are drunk, even to a reserve. */
function betweenMonths({ potionsDrunk }: Unit, { value, terms }: Figure): Figure {
  const amount = Math.min(value, POTION_BILL * potionsDrunk) - value;
  return figureOf([...terms, { label: 'In reserve, and paid as the month ends', amount }]);
}

export function accountsOf(war: War): Account[] {
  return politiesOf(war).map((polity) => ({
    polity,
    bills: payOrderOf(war, polity).map((unit) => billOf(war, unit, weekOf(war.day))),
  }));
}
