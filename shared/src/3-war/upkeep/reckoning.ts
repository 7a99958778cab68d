import type { Figure } from '../../1-core/figures/figure';
import { packTerms } from '../../1-core/figures/packed-terms';
import { moraleAfter } from '../forces/unit';
import type { Unit } from '../forces/unit-records';
import type { Polity } from '../polity/records';
import { sumOf } from '../treasury/post';
import type { LedgerLine } from '../treasury/records';
import { clearDebts } from './debts';

export interface Bill {
  unit: Unit;
  consumption: Figure;
  /** Its Morale before this Upkeep. */
  morale: number;
  /** The base Morale that this Upkeep takes for want of a commander, unless it is paid double. */
  atStake: number;
}

/** What a polity brings to an Upkeep. */
export interface Account {
  polity: Polity;
  /** In pay order. */
  bills: Bill[];
}

export interface Payment extends Bill {
  /** `cleared` is paid, with its arrears. */
  outcome: 'paid' | 'cleared' | 'unpaid';
}

/** The money of one polity's Upkeep. */
export interface PayReckoning {
  polity: Polity;
  /** Income, taxes, tribute and standing costs. */
  lines: LedgerLine[];
  /** Those of them that stand for a turn which is foreseen. A turn that is played posts its own. */
  turn: LedgerLine[];
  payments: Payment[];
  balance: number;
}

/** The charge, its preview and the outlook all come from here. */
export function reckon(
  accounts: readonly Account[],
  taxesOf: (polity: Polity) => LedgerLine | null,
  turnOf: (polity: Polity) => LedgerLine[],
): PayReckoning[] {
  const purses = accounts.map((account) => {
    const turn = turnOf(account.polity);
    return { ...account, turn, lines: [...turn, ...incomeOf(account.polity, taxesOf)] };
  });
  payTributes(purses);
  return purses.map((purse) => {
    for (const { label, amount } of purse.polity.recurring) {
      if (amount < 0)
        purse.lines.push(
          costLine({ category: 'expense', label }, -amount, Math.min(-amount, Math.max(0, fundsOf(purse)))),
        );
    }
    return { polity: purse.polity, lines: purse.lines, turn: purse.turn, ...payUnits(purse.bills, fundsOf(purse)) };
  });
}

/** A reckoning as it is posted. */
export function ledgerLinesOf({ lines, payments }: PayReckoning): LedgerLine[] {
  const arrears = payments
    .filter(({ outcome }) => outcome === 'cleared')
    .map(({ unit }): LedgerLine => ({ category: 'arrears', label: unit.name, amount: -unit.arrears, unit: unit.id }));
  return [...lines, ...payments.map(consumptionLine), ...arrears];
}

/** Whether anything that fell due went unpaid, or was paid with debt. */
export function fallsShort({ lines, payments, balance }: PayReckoning): boolean {
  return balance < 0 || lines.some((line) => line.unpaid) || payments.some(({ outcome }) => outcome === 'unpaid');
}

function moraleLostBy({ unit, atStake, outcome }: Payment): number {
  return atStake > 0 && unit.leaderless?.paidDouble && outcome !== 'unpaid' ? 0 : atStake;
}

/** Whether it leaves the unit as it was. */
export function isUneventful(payment: Payment): boolean {
  return payment.outcome === 'paid' && moraleLostBy(payment) === 0;
}

export function unitAfter(payment: Payment): Unit {
  const { consumption, outcome } = payment;
  const lost = moraleLostBy(payment);
  const unit = lost > 0 ? { ...payment.unit, morale: moraleAfter(payment.unit, lost) } : payment.unit;
  if (outcome === 'paid') return unit;
  if (outcome === 'cleared') return { ...unit, arrears: 0, unpaidWeeks: 0 };
  return { ...unit, arrears: unit.arrears + consumption.value, unpaidWeeks: unit.unpaidWeeks + 1 };
}

interface Purse {
  polity: Polity;
  lines: LedgerLine[];
}

function fundsOf({ polity, lines }: Purse): number {
  return polity.treasury + sumOf(lines);
}

function incomeOf(polity: Polity, taxesOf: (polity: Polity) => LedgerLine | null): LedgerLine[] {
  const lines = polity.recurring
    .filter(({ amount }) => amount > 0)
    .map((line): LedgerLine => ({ category: 'income', ...line }));
  const taxes = polity.taxes ? taxesOf(polity) : null;
  return taxes ? [...lines, taxes] : lines;
}

/** A cost other than Consumption takes what there is, and the rest is noted and forgiven. */
function costLine(line: Omit<LedgerLine, 'amount'>, due: number, paid: number): LedgerLine {
  return { ...line, amount: 0 - paid, ...(paid < due && { unpaid: due - paid }) };
}

/** What is received comes first in a ledger, since it may be what pays the rest. */
function payTributes(purses: Purse[]): void {
  if (purses.every(({ polity }) => polity.tributes.length === 0)) return;
  const byId = new Map(purses.map((purse) => [purse.polity.id, purse]));
  const dues = purses.flatMap((from) =>
    from.polity.tributes.flatMap(({ to: id, amount }) => {
      const to = byId.get(id);
      return to ? [{ from, to, amount }] : [];
    }),
  );
  // What a polity in debt receives goes to that debt first, as if it were owed to a party of its own.
  const lender = { ...(purses[0] as Purse), lines: [] };
  const debts = purses.flatMap((from) => (fundsOf(from) < 0 ? { from, to: lender, amount: -fundsOf(from) } : []));
  const tributes = clearDebts([...debts, ...dues], (purse) => Math.max(0, fundsOf(purse))).slice(debts.length);
  for (const { from, to, paid } of tributes) {
    to.lines.push({ category: 'tribute', label: `From ${from.polity.name}`, amount: paid });
  }
  for (const { from, to, amount, paid } of tributes) {
    from.lines.push(costLine({ category: 'tribute', label: `To ${to.polity.name}` }, amount, paid));
  }
}

function payUnits(bills: readonly Bill[], funds: number): Pick<PayReckoning, 'payments' | 'balance'> {
  let balance = funds;
  const afford = (amount: number): boolean => {
    if (amount > Math.max(0, balance)) return false;
    balance -= amount;
    return true;
  };
  const payments = bills.map(
    ({ unit, consumption, morale, atStake }): Payment => ({
      unit,
      consumption,
      morale,
      atStake,
      outcome: afford(consumption.value) ? 'paid' : 'unpaid',
    }),
  );
  for (const payment of payments) {
    const { arrears } = payment.unit;
    if (payment.outcome === 'paid' && arrears > 0 && afford(arrears)) payment.outcome = 'cleared';
  }
  return { payments, balance };
}

function consumptionLine({ unit, consumption, outcome }: Payment): LedgerLine {
  const line = { category: 'consumption', label: unit.name, unit: unit.id } as const;
  if (outcome === 'unpaid') return { ...line, amount: 0, unpaid: consumption.value };
  const causes = packTerms(consumption.terms.filter((term) => !term.cancelled && term.amount !== 0));
  return { ...line, amount: 0 - consumption.value, ...(causes.length > 1 && { causes }) };
}
