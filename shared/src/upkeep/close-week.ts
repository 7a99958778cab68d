import type { Unit } from '../army/records';
import { leavePayOrder, retireUnit } from '../army/retire';
import { isUnderArms } from '../army/unit';
import { battleOf } from '../battle/battle-of';
import { weekOf } from '../calendar/dates';
import { hasWeekToClear, NEW_WEEK } from '../calendar/lapses';
import type { Draft } from '../campaign/draft';
import type { Id } from '../campaign/ids';
import type { War } from '../campaign/war';
import { takeCensus } from '../chronicle/census';
import { bp } from '../figures/format';
import type { Polity } from '../polity/records';
import { leaveMarch } from '../realm/march';
import { workOnEngines } from '../scenes/siege/workshop';
import { post } from '../treasury/post';
import { accountsOf, payOrderOf } from './accounts';
import { checkCures, checkHealing, checkRouted } from './checks';
import { departureNow } from './desertion';
import { depleteForage, hasStrippedTheLand } from './foraging';
import { ledgerLinesOf, type Payment, settle, unitAfter } from './settle';
import { collectTaxes } from './taxes';

interface UpkeepChoices {
  release: readonly Id<'unit'>[];
  keepForaging: boolean;
}

/** One Upkeep, in the order of the rules. Returns a sentence for each unit that leaves. */
export function closeWeek(war: Draft, { release, keepForaging }: UpkeepChoices): string[] {
  const departures: string[] = [];
  for (const settlement of settle(accountsOf(war), (polity) => collectTaxes(war.dice, polity))) {
    const { polity, payments } = settlement;
    post(war, polity.id, ledgerLinesOf(settlement), { upkeep: true });
    for (const payment of payments) {
      const unit = recordPay(war, payment);
      const departure = departureNow(war, unit, release.includes(unit.id));
      if (departure === 'deserts' || departure === 'rebels') departures.push(leave(war, polity, unit, departure));
    }
    for (const check of [checkRouted, checkHealing, checkCures]) check(war, polity, unitsInCamp(war, polity));
  }
  beginNewWeek(war, keepForaging);
  workOnEngines(war);
  takeCensus(war, weekOf(war.day));
  return departures;
}

/** Those whom Upkeep's checks can reach: a battle keeps its own count of its units until it is concluded. */
export function unitsInCamp(war: War, polity: Polity): Unit[] {
  return payOrderOf(war, polity).filter(({ id }) => !battleOf(war, id));
}

function recordPay(war: Draft, payment: Payment): Unit {
  const { unit, outcome, consumption } = payment;
  if (outcome === 'paid') return unit;
  const about = [unit.id, unit.polity];
  if (outcome === 'cleared') war.chronicle('upkeep', `${unit.name}: arrears of ${bp(unit.arrears)} are paid.`, about);
  // The ledger has a line for every unpaid week; the chronicle marks only the first.
  else if (unit.unpaidWeeks === 0)
    war.chronicle('upkeep', `${unit.name}: ${bp(consumption.value)} goes unpaid.`, about);
  return war.put(unitAfter(payment));
}

function leave(war: Draft, polity: Polity, unit: Unit, departure: 'deserts' | 'rebels'): string {
  const owed = unit.arrears > 0 ? `, owed ${bp(unit.arrears)}` : '';
  const news = `${unit.name} ${departure === 'rebels' ? 'rebels against' : 'deserts'} ${polity.name}${owed}.`;
  war.chronicle('upkeep', news, [unit.id, polity.id, unit.commander]);
  if (departure === 'deserts') retireUnit(war, unit.id, 'deserted');
  else {
    leaveMarch(war, unit.id);
    leavePayOrder(war, unit.id);
    // Rebels wait for nobody's pay, so their Morale is their own again.
    war.patch(unit.id, { status: 'rebelled', commander: null, polity: null, unpaidWeeks: 0 });
  }
  return news;
}

function beginNewWeek(war: Draft, keepForaging: boolean): void {
  depleteForage(war);
  for (const unit of war.all('unit').filter(isUnderArms)) {
    if (!hasWeekToClear(unit)) continue;
    const livingOffTheLand = keepForaging && unit.livingOffTheLand && !hasStrippedTheLand(war, unit.id);
    war.patch(unit.id, { ...NEW_WEEK, livingOffTheLand });
  }
}
