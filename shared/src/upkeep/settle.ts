import type { Unit } from '../army/records';
import type { Figure } from '../figures/figure';
import type { Polity } from '../polity/records';
import { sumOf } from '../treasury/post';
import type { LedgerLine } from '../treasury/records';

export interface Bill {
  unit: Unit;
  consumption: Figure;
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

export interface Settlement {
  polity: Polity;
  /** Income, taxes, tribute and standing costs. */
  lines: LedgerLine[];
  payments: Payment[];
  balance: number;
}

/** The money of one Upkeep. The charge, its preview and the outlook all come from here. */
export function settle(accounts: readonly Account[], taxesOf: (polity: Polity) => LedgerLine | null): Settlement[] {
  const purses = accounts.map((account) => ({ ...account, lines: incomeOf(account.polity, taxesOf) }));
  payTributes(purses);
  return purses.map((purse) => {
    for (const { label, amount } of purse.polity.recurring) {
      if (amount < 0) purse.lines.push(charge(purse, { category: 'expense', label }, -amount));
    }
    return { polity: purse.polity, lines: purse.lines, ...payUnits(purse.bills, fundsOf(purse)) };
  });
}

/** A settlement as it is posted. */
export function ledgerLinesOf({ lines, payments }: Settlement): LedgerLine[] {
  const arrears = payments
    .filter(({ outcome }) => outcome === 'cleared')
    .map(({ unit }): LedgerLine => ({ category: 'arrears', label: unit.name, amount: -unit.arrears, unit: unit.id }));
  return [...lines, ...payments.map(consumptionLine), ...arrears];
}

/** Whether anything that fell due went unpaid. */
export function fallsShort({ lines, payments }: Settlement): boolean {
  return lines.some((line) => line.unpaid) || payments.some(({ outcome }) => outcome === 'unpaid');
}

export function unitAfter({ unit, consumption, outcome }: Payment): Unit {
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
function charge(purse: Purse, line: Omit<LedgerLine, 'amount'>, due: number): LedgerLine {
  const paid = Math.min(due, fundsOf(purse));
  return { ...line, amount: 0 - paid, ...(paid < due && { unpaid: due - paid }) };
}

/** All are paid before any is received, so that the order of the polities does not matter. */
function payTributes(purses: Purse[]): void {
  const receipts: [Purse, LedgerLine][] = [];
  for (const giver of purses) {
    for (const { to, amount } of giver.polity.tributes) {
      const receiver = purses.find(({ polity }) => polity.id === to);
      if (!receiver) continue;
      const line = charge(giver, { category: 'tribute', label: `To ${receiver.polity.name}` }, amount);
      giver.lines.push(line);
      receipts.push([receiver, { category: 'tribute', label: `From ${giver.polity.name}`, amount: 0 - line.amount }]);
    }
  }
  for (const [receiver, line] of receipts) receiver.lines.push(line);
}

function payUnits(bills: readonly Bill[], funds: number): Pick<Settlement, 'payments' | 'balance'> {
  let balance = funds;
  const afford = (amount: number): boolean => {
    if (amount > balance) return false;
    balance -= amount;
    return true;
  };
  const payments = bills.map(
    ({ unit, consumption }): Payment => ({ unit, consumption, outcome: afford(consumption.value) ? 'paid' : 'unpaid' }),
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
  const causes = consumption.terms
    .filter((term) => !term.cancelled && term.amount !== 0)
    .map(({ label, amount }): [string, number] => [label, amount]);
  return { ...line, amount: 0 - consumption.value, ...(causes.length > 1 && { causes }) };
}
