import { toCsv } from '../../1-core/text/csv';
import { bp, signed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { dateOf, weekOf } from '../calendar/dates';
import type { Calendar } from '../campaign/settings';
import { sumOf } from './post';
import { CATEGORY_NAMES, type LedgerLine, type Posting } from './records';

export interface LedgerRow extends LedgerLine {
  posting: Id<'posting'>;
  /** Its place in the posting. */
  line: number;
  polity: Id<'polity'>;
  day: number;
  /** The treasury after this line. */
  balance: number;
}

/** A posting carries its own balance, so any page of a ledger can be read without the pages before it. */
export function ledgerRows({ id, polity, day, lines, balance: closing }: Posting): LedgerRow[] {
  let balance = closing - sumOf(lines);
  return lines.map((entry, line) => {
    balance += entry.amount;
    return { ...entry, posting: id, line, polity, day, balance };
  });
}

/** What a line's label and amount leave unsaid. */
export function detailOf({ causes = [], unpaid }: LedgerLine): string {
  const parts = causes.map(([label, amount]) => `${label} ${signed(amount)}`);
  return (unpaid ? [`${bp(unpaid)} unpaid`, ...parts] : parts).join(', ');
}

export function ledgerCsv(calendar: Calendar, rows: readonly LedgerRow[], locale: string): string {
  return toCsv(
    ['Week', 'Date', 'Category', 'Entry', 'Detail', 'BP', 'Balance'],
    rows.map((row) => [
      weekOf(row.day),
      dateOf(calendar, row.day),
      CATEGORY_NAMES[row.category],
      row.label,
      detailOf(row),
      row.amount,
      row.balance,
    ]),
    locale,
  );
}
