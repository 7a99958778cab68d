import { bp, plain } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { leavePayOrder, retireUnit } from '../army/retire';
import type { Draft } from '../campaign/draft';
import { marchOf } from '../forces/engagements';
import { stoppingPlace } from '../marches/camps';
import { columnName, standAt } from '../marches/column';
import type { Spot } from '../realm/records';
import { type Payday, type PayTerms, paydays } from './payday';
import { isUneventful, type Payment, unitAfter } from './reckoning';

type Enter = (payday: Payday) => void;

const LEAVING = { deserts: 'deserts', rebels: 'rebels against' };

/** This week's income, pay and desertion. Gives a sentence for each polity that loses units. */
export function payOneWeek(war: Draft, terms: PayTerms, enter: Enter): string[] {
  const [week = []] = paydays(war, terms, 1);
  return week.flatMap((payday) => {
    enter(payday);
    // A look ahead posts nothing, and its treasury must move all the same.
    war.patch(payday.polity.id, { treasury: payday.balance });
    for (const payment of payday.payments) recordPay(war, payment);
    return letGo(war, payday);
  });
}

/** For a look ahead: the same for many weeks, writing only how things stand after the last. */
export function payQuietWeeks(war: Draft, terms: PayTerms, enter: Enter, weeks: number): void {
  const losses: Payday[] = [];
  let last: Payday[] = [];
  for (last of paydays(war, terms, weeks)) {
    for (const payday of last) enter(payday);
    losses.push(...last.filter(({ spent }) => spent.length > 0));
  }
  for (const { polity, balance, staying } of last) {
    war.patch(polity.id, { treasury: balance });
    for (const { unit } of staying) if (unit !== war.get(unit.id)) war.put(unit);
  }
  for (const payday of losses) letGo(war, payday);
}

function recordPay(war: Draft, payment: Payment): void {
  const { unit, outcome, consumption } = payment;
  if (isUneventful(payment)) return;
  const about = [unit.id, unit.polity];
  if (outcome === 'cleared') war.chronicle('upkeep', `${unit.name}: arrears of ${bp(unit.arrears)} are paid.`, about);
  // The ledger has a line for every unpaid week; the chronicle marks only the first.
  else if (outcome === 'unpaid' && unit.unpaidWeeks === 0)
    war.chronicle('upkeep', `${unit.name}: ${bp(consumption.value)} goes unpaid.`, about);
  const { morale } = war.put(unitAfter(payment));
  if (morale < unit.morale)
    war.chronicle('upkeep', `${unit.name}: with no commander, base Morale falls to ${plain(morale)}.`, about);
}

function letGo(war: Draft, { polity, spent }: Payday): string[] {
  const camps = new Map<Id<'march'>, Spot | null>();
  const leavers = spent.flatMap(({ unit, departure }) => (departure === 'lingers' ? [] : [{ unit, departure }]));
  const news = leavers.map(({ unit, departure }) => {
    const owed = unit.arrears > 0 ? `, owed ${bp(unit.arrears)}` : '';
    const line = `${unit.name} ${LEAVING[departure]} ${polity.name}${owed}.`;
    war.chronicle('upkeep', line, [unit.id, polity.id, unit.commander], 'desertion');
    if (departure === 'deserts') retireUnit(war, unit.id, 'deserted');
    else rebel(war, unit.id, camps);
    return line;
  });
  return news.length > 3 ? [`${polity.name} loses ${columnName(leavers.map(({ unit }) => unit))}.`] : news;
}

/** Rebels stand where they were, and those of one column share a camp on its road. */
function rebel(war: Draft, unit: Id<'unit'>, camps: Map<Id<'march'>, Spot | null>): void {
  const march = marchOf(war, unit);
  if (march) {
    const place = camps.get(march.id) ?? stoppingPlace(war, march);
    camps.set(march.id, place);
    standAt(war, [{ id: unit }], place);
  }
  leavePayOrder(war, unit);
  // Rebels wait for nobody's pay, so their Morale is their own again.
  war.patch(unit, { status: 'rebelled', commander: null, polity: null, unpaidWeeks: 0, livingOffTheLand: false });
}
