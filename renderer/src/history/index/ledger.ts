import { DAYS_IN_WEEK } from '@warledger/shared/calendar/dates';
import type { Id } from '@warledger/shared/campaign/ids';
import { matcher } from '@warledger/shared/chronicle/search';
import { type Flow, flowOf, type PostingDigest } from '@warledger/shared/chronicle/weeks';
import type { LedgerCategory, LedgerLine } from '@warledger/shared/treasury/records';
import type { IndexDatabase } from './database';

export interface LedgerFilter {
  polity: Id<'polity'>;
  /** None means all. */
  categories?: readonly LedgerCategory[];
  unit?: Id<'unit'>;
  search?: string;
  fromWeek?: number;
  toWeek?: number;
}

export interface LedgerRow extends LedgerLine {
  key: string;
  polity: Id<'polity'>;
  day: number;
  /** The treasury after this line, whatever the filter hides. */
  balance: number;
}

type Digest = PostingDigest & { serial: number };

/** The lines that pass a filter, newest first, without the lines themselves. */
export interface Ledger extends Flow {
  filter: LedgerFilter;
  /** Each posting that has such lines, and the number of its first row. */
  runs: { posting: Digest; first: number; count: number }[];
}

/** Postings read at once, so that a search of a long war leaves gaps for the window to paint. */
const BATCH = 50;

export async function findLedger(db: IndexDatabase, filter: LedgerFilter): Promise<Ledger> {
  const { polity, fromWeek = 1, toWeek = Number.POSITIVE_INFINITY } = filter;
  const postings = (await db.posting.where({ polity }).toArray())
    .filter(({ day }) => day >= (fromWeek - 1) * DAYS_IN_WEEK && day < toWeek * DAYS_IN_WEEK)
    .reverse();
  const ledger: Ledger = { filter, runs: [], count: 0, moneyIn: 0, moneyOut: 0 };
  for (let at = 0; at < postings.length; at += BATCH) {
    const batch = postings.slice(at, at + BATCH);
    const lines = filter.unit || filter.search?.trim() ? await linesOf(db, batch) : undefined;
    const passes = lineTest(filter);
    batch.forEach((posting, index) => {
      const found = lines?.[index];
      const flows = found ? [flowOf(found.filter(passes))] : flowsOf(posting, filter);
      const first = ledger.count;
      for (const flow of flows) {
        ledger.count += flow.count;
        ledger.moneyIn += flow.moneyIn;
        ledger.moneyOut += flow.moneyOut;
      }
      if (ledger.count > first) ledger.runs.push({ posting, first, count: ledger.count - first });
    });
  }
  return ledger;
}

/** Rows `from` up to but not including `to`. It loads only the postings that hold them. */
export async function ledgerRows(db: IndexDatabase, ledger: Ledger, from: number, to: number): Promise<LedgerRow[]> {
  const runs = ledger.runs.filter(({ first, count }) => first < to && first + count > from);
  const passes = lineTest(ledger.filter);
  const rows: LedgerRow[] = [];
  for (let at = 0; at < runs.length; at += BATCH) {
    const postings = runs.slice(at, at + BATCH).map((run) => run.posting);
    const lines = await linesOf(db, postings);
    rows.push(...postings.flatMap((posting, index) => newestFirst(posting, lines[index] ?? []).filter(passes)));
  }
  const skipped = runs[0]?.first ?? 0;
  return rows.slice(from - skipped, to - skipped);
}

/** Every row that passes the filter, oldest first. */
export async function wholeLedger(db: IndexDatabase, filter: LedgerFilter): Promise<LedgerRow[]> {
  const ledger = await findLedger(db, filter);
  return (await ledgerRows(db, ledger, 0, ledger.count)).reverse();
}

async function linesOf(db: IndexDatabase, postings: Digest[]): Promise<LedgerLine[][]> {
  const serials = postings.map(({ serial }) => serial);
  const rows = await db.lines.bulkGet(serials);
  // Lines that have gone with their posting were undone a moment ago; without it, they were lost.
  const missing = serials.filter((_, index) => !rows[index]);
  if (missing.length > 0 && (await db.posting.bulkGet(missing)).some(Boolean)) {
    throw new Error('The index has lost some ledger lines');
  }
  return rows.map((row) => row?.lines ?? []);
}

function newestFirst({ serial, polity, day, balance }: Digest, lines: LedgerLine[]): LedgerRow[] {
  let after = balance;
  return lines.toReversed().map((line, index) => {
    const row = { ...line, key: `${serial}.${index}`, polity, day, balance: after };
    after -= line.amount;
    return row;
  });
}

function lineTest({ categories = [], unit, search = '' }: LedgerFilter): (line: LedgerLine) => boolean {
  const matches = matcher(search);
  return (line) =>
    (categories.length === 0 || categories.includes(line.category)) &&
    (!unit || line.unit === unit) &&
    matches(`${line.label} ${line.category}`);
}

function flowsOf({ flows }: Digest, { categories = [] }: LedgerFilter): Flow[] {
  return categories.length === 0 ? Object.values(flows) : categories.flatMap((category) => flows[category] ?? []);
}
