import { grievanceTerms, unitFigures } from '../army/figures';
import type { Unit } from '../army/records';
import { weekOf } from '../calendar/dates';
import type { Id } from '../campaign/ids';
import type { War } from '../campaign/war';
import type { Polity } from '../polity/records';
import { sumOf } from '../treasury/post';
import type { LedgerLine } from '../treasury/records';
import { accountsOf } from './accounts';
import { type Departure, departureNow, departureOf } from './desertion';
import { type Account, type Bill, fallsShort, type Reckoning, reckon, unitAfter } from './reckoning';

export interface PayTerms {
  taxesOf(polity: Polity): LedgerLine;
  /** Mindless units that the GM lets go, should their Morale be spent. */
  release: readonly Id<'unit'>[];
}

/** A polity's Upkeep, as far as desertion. */
export interface Payday extends Reckoning {
  week: number;
  /** Whether anything that fell due went unpaid. */
  short: boolean;
  /** Those whose Morale is found to be spent, as their pay leaves them. */
  spent: { unit: Unit; departure: Departure }[];
  /** Those still in its pay afterwards. */
  staying: Bill[];
  /** Whether any of them is owed anything. */
  owing: boolean;
}

/** Every polity's Upkeeps from this week's on, while nothing changes but by pay. Nothing is written. */
export function* paydays(war: War, { taxesOf, release }: PayTerms, weeks: number): Generator<Payday[]> {
  if (weeks <= 0) return;
  const first = weekOf(war.day);
  const judged = new Set<Id<'unit'>>();
  let accounts = accountsOf(war);
  let days: Payday[] = [];
  let sound = false;

  const judge = (reckoning: Reckoning, week: number): Payday => {
    const spent: Payday['spent'] = [];
    const staying: Bill[] = [];
    for (const payment of reckoning.payments) {
      const unit = unitAfter(payment);
      // Figures are dear to work out, and a paid unit's Morale holds from week to week.
      const holds = (payment.outcome === 'paid' && week > first) || judged.has(unit.id) || hasMoraleToSpare(war, unit);
      const released = !holds && release.includes(unit.id);
      const departure = holds ? null : departureNow(war, unit, released);
      if (departure) spent.push({ unit, departure });
      // One that stays with its Morale spent is Mindless or in a battle, and so will stay next week too.
      if (!holds && departureOf(war, unit, released)) judged.add(unit.id);
      if (departure === 'deserts' || departure === 'rebels') continue;
      staying.push(unit === payment.unit ? payment : { unit, consumption: payment.consumption });
    }
    const owing = staying.some(({ unit }) => unit.arrears > 0);
    return { ...reckoning, week, short: fallsShort(reckoning), spent, staying, owing };
  };

  for (let week = first; week < first + weeks; week++) {
    days = sound ? days.map(repeated) : reckon(accounts, taxesOf).map((reckoning) => judge(reckoning, week));
    yield days;
    sound ||= days.every(isSound);
    accounts = days.map(accountAfter);
  }
}

function accountAfter({ polity, balance, staying }: Payday): Account {
  return { polity: { ...polity, treasury: balance }, bills: staying };
}

/** It owes nothing and loses nothing, so each week to come will be like this one. */
function isSound({ polity, balance, payments, short, spent }: Payday): boolean {
  return balance >= polity.treasury && !short && spent.length === 0 && payments.every(({ unit }) => unit.arrears === 0);
}

function repeated(payday: Payday): Payday {
  const gain = payday.balance - payday.polity.treasury;
  return { ...payday, polity: accountAfter(payday).polity, week: payday.week + 1, balance: payday.balance + gain };
}

/** Unless a ruling bears on it, Morale moves from today's only by unpaid weeks, which saves working it out anew. */
function hasMoraleToSpare(war: War, later: Unit): boolean {
  const today = war.get(later.id);
  if (today.rulings.some(({ figure }) => figure === 'morale')) return false;
  const grievance = ({ unpaidWeeks }: Unit): number => sumOf(grievanceTerms({ unpaidWeeks }));
  return unitFigures(war, today).morale.value + grievance(later) - grievance(today) > 0;
}
