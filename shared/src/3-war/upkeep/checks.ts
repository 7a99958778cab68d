import { counted } from '../../1-core/text/format';
import { endsAMonth, weekOf } from '../calendar/dates';
import type { Draft } from '../campaign/draft';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { battleOf } from '../forces/engagements';
import { payOrderOf } from '../forces/pay-order';
import type { Unit } from '../forces/unit-records';
import { check } from '../government/checks';
import { turnLengthOf } from '../government/turn-length';
import type { Polity } from '../polity/records';
import { politiesOf } from '../polity/standing';
import { canHeal, heal, recoveryOf } from './healing';

export function isRouted(unit: Unit): boolean {
  return unit.status === 'routed';
}

export function needsCure(unit: Unit): boolean {
  return unit.disease?.cured === false;
}

/** Each polity makes all of its checks before the next begins. */
export function makeChecks(war: Draft): void {
  for (const polity of politiesOf(war)) {
    for (const make of [checkRouted, checkHealing, checkCures]) make(war, polity, unitsInCamp(war, polity));
  }
}

/** Those whom Upkeep's checks can reach: a battle keeps its own count of its units until it is concluded. */
export function unitsInCamp(war: War, polity: Polity): Unit[] {
  return payOrderOf(war, polity).filter(({ id }) => !battleOf(war, id));
}

export function unitsToRally(war: War, units: readonly Unit[]): Unit[] {
  return ralliesMonthly(war) && !endsAMonth(war.settings.calendar, weekOf(war.day)) ? [] : units.filter(isRouted);
}

export function unitsToHeal(war: War, units: readonly Unit[]): Unit[] {
  return ruleSetOf(war).upkeep.healingCheck === 'weekly' ? units.filter((unit) => canHeal(war, unit)) : [];
}

export function ralliesMonthly(war: War): boolean {
  return ruleSetOf(war).upkeep.rallyCheck === 'each turn' && turnLengthOf(war) === 'month';
}

function checkRouted(war: Draft, polity: Polity, units: Unit[]): void {
  for (const unit of unitsToRally(war, units)) {
    const { passed, sum } = check(war, polity.id, 'loyalty', `to rally ${unit.name}`);
    if (passed) war.patch(unit.id, { status: 'active' });
    const news = passed ? 'rallied, and will fight again' : 'still routed';
    war.chronicle('upkeep', `${unit.name}: ${news} (${sum}).`, [unit.id, polity.id]);
  }
}

/** The check is left unrolled when it could heal nobody. */
function checkHealing(war: Draft, polity: Polity, units: Unit[]): void {
  const hurt = unitsToHeal(war, units);
  if (hurt.length === 0) return;
  const { passed, sum } = check(war, polity.id, 'loyalty', 'for healing');
  if (passed) heal(war, hurt, recoveryOf);
  const news = passed
    ? `finds replacements for ${counted(hurt.length, inWordsOf(war, '{unit}'))}`
    : 'finds no replacements';
  war.chronicle('upkeep', `${polity.name} ${news} (${sum}).`, [polity.id]);
}

function checkCures(war: Draft, polity: Polity, units: Unit[]): void {
  for (const unit of units.filter(needsCure)) {
    const penalty = unit.disease?.penalty ?? 0;
    const { passed, sum } = check(war, polity.id, 'stability', `to cure ${unit.name}`, -penalty);
    if (passed) war.patch(unit.id, { disease: { penalty, cured: true } });
    const news = passed ? 'cured, and on the mend' : 'the disease goes on';
    war.chronicle('upkeep', `${unit.name}: ${news} (${sum}).`, [unit.id, polity.id]);
  }
}
