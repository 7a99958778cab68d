import type { Id } from '../../1-core/values/ids';
import { grievanceTerms } from '../../2-rules/figures/derivation';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { weekOf } from '../calendar/dates';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import type { Unit } from '../forces/unit-records';
import type { Polity } from '../polity/records';
import { sumOf } from '../treasury/post';
import type { LedgerLine } from '../treasury/records';
import type { ForeseenTurns } from '../turn/foreseen';
import { accountsOf, billOf } from './accounts';
import { type Departure, departureOf, unlessInBattle } from './desertion';
import {
  type Account,
  type Bill,
  fallsShort,
  isUneventful,
  type Payment,
  type PayReckoning,
  reckon,
  unitAfter,
} from './reckoning';

export interface PayTerms {
  taxesOf(polity: Polity): LedgerLine;
  turns: ForeseenTurns;
  /** Mindless units that the GM lets go, should their Morale be spent. */
  release: readonly Id<'unit'>[];
}

/** A polity's Upkeep, as far as desertion. */
export interface Payday extends PayReckoning {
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
export function* paydays(war: War, { taxesOf, turns, release }: PayTerms, weeks: number): Generator<Payday[]> {
  if (weeks <= 0) return;
  const first = weekOf(war.day);
  const judge = judgeOfMorale(war, release);
  let accounts = accountsOf(war);
  // A reserve's bill is not the same each week, so no week with one can stand for the next.
  const varies = accounts.some(({ bills }) => bills.some(({ unit }) => unit.quartered));
  let latest: Payday[] = [];
  let sound = false;
  for (let week = first; week < first + weeks; week++) {
    latest = sound
      ? latest.map(repeated)
      : reckon(accounts, taxesOf, ({ id }) => turns.linesOf(id, week)).map((reckoning) =>
          paydayOf(reckoning, week, week === first, judge),
        );
    yield latest;
    sound ||= !varies && week >= turns.steadyFrom && latest.every(isSound);
    accounts = latest.map(accountAfter);
    if (varies) accounts = accounts.map((account) => withReservesBilled(war, account, week + 1));
  }
}

type Judge = (bill: Bill) => Departure | null;

/** Figures are dear to work out, and a paid unit's Morale holds, so after the first week only the others are judged. */
function paydayOf(reckoning: PayReckoning, week: number, judgeAll: boolean, judge: Judge): Payday {
  const spent: Payday['spent'] = [];
  let staying: Bill[] = reckoning.payments;
  if (judgeAll || !reckoning.payments.every(isUneventful)) {
    staying = [];
    for (const payment of reckoning.payments) {
      const bill = billAfter(payment);
      const departure = judgeAll || !isUneventful(payment) ? judge(bill) : null;
      if (departure) spent.push({ unit: bill.unit, departure });
      if (departure !== 'deserts' && departure !== 'rebels') staying.push(bill);
    }
  }
  const owing = staying.some(({ unit }) => unit.arrears > 0);
  return { ...reckoning, week, short: fallsShort(reckoning), spent, staying, owing };
}

/** A unit that stays with its Morale spent is Mindless or in a battle. It will go on staying, so it is judged once. */
function judgeOfMorale(war: War, release: PayTerms['release']): Judge {
  const { spentAt } = ruleSetOf(war).morale;
  const spent = new Set<Id<'unit'>>();
  return ({ unit, morale }) => {
    // A ruling can set Morale outright, whatever the unpaid weeks.
    const sure = morale > spentAt && !unit.rulings.some(({ figure }) => figure === 'morale');
    if (sure || spent.has(unit.id)) return null;
    const departure = departureOf(war, unit, release.includes(unit.id));
    if (!departure) return null;
    spent.add(unit.id);
    return unlessInBattle(war, unit, departure);
  };
}

function accountAfter({ polity, balance, staying }: Payday): Account {
  return { polity: { ...polity, treasury: balance }, bills: staying };
}

function withReservesBilled(war: War, { polity, bills }: Account, week: number): Account {
  return { polity, bills: bills.map((bill) => (bill.unit.quartered ? billOf(war, bill.unit, week) : bill)) };
}

/** It owes nothing and loses nothing, so each week to come will be like this one. */
function isSound({ polity, balance, payments, short, spent }: Payday): boolean {
  return (
    balance >= polity.treasury &&
    !short &&
    spent.length === 0 &&
    payments.every((payment) => payment.unit.arrears === 0 && isUneventful(payment))
  );
}

function repeated(payday: Payday): Payday {
  const gain = payday.balance - payday.polity.treasury;
  return { ...payday, polity: accountAfter(payday).polity, week: payday.week + 1, balance: payday.balance + gain };
}

/** Morale moves with the base score and the unpaid weeks, which saves working out all of a unit's figures anew. */
function billAfter(payment: Payment): Bill {
  if (isUneventful(payment)) return payment;
  const unit = unitAfter(payment);
  const standing = ({ morale, unpaidWeeks }: Unit): number =>
    morale + sumOf(grievanceTerms(ruleSetFor(unit), { unpaidWeeks }));
  const { consumption, morale, atStake } = payment;
  return { unit, consumption, atStake, morale: morale + standing(unit) - standing(payment.unit) };
}
