import type { Id } from '@warledger/shared/1-core/values/ids';
import { detailOf, type LedgerRow, ledgerRows } from '@warledger/shared/3-war/treasury/ledger';
import type { LedgerCategory, LedgerLine, Posting } from '@warledger/shared/3-war/treasury/records';
import { matcher } from '@warledger/shared/5-papers/history/search';
import { isWithin, type Span } from '@warledger/shared/5-papers/history/span';
import { type Flow, flowOf, type PostingDigest } from '@warledger/shared/5-papers/history/weeks';
import type { IndexDatabase } from './database';

export interface LedgerFilter extends Partial<Span> {
  polity: Id<'polity'>;
  /** None means all. */
  categories?: readonly LedgerCategory[];
  unit?: Id<'unit'>;
  search?: string;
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
  const postings = (await db.posting.where({ polity: filter.polity }).toArray())
    .filter(({ day }) => isWithin(filter, day))
    .reverse();
  const ledger: Ledger = { filter, runs: [], count: 0, moneyIn: 0, moneyOut: 0 };
  for (let at = 0; at < postings.length; at += BATCH) {
    const batch = postings.slice(at, at + BATCH);
    const whole = filter.unit || filter.search?.trim() ? await withLines(db, batch) : undefined;
    const passes = lineTest(filter);
    batch.forEach((posting, index) => {
      const found = whole?.[index]?.lines;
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
export async function rowsBetween(db: IndexDatabase, ledger: Ledger, from: number, to: number): Promise<LedgerRow[]> {
  const runs = ledger.runs.filter(({ first, count }) => first < to && first + count > from);
  const passes = lineTest(ledger.filter);
  const rows: LedgerRow[] = [];
  for (let at = 0; at < runs.length; at += BATCH) {
    const postings = runs.slice(at, at + BATCH).map((run) => run.posting);
    for (const posting of await withLines(db, postings)) rows.push(...ledgerRows(posting).filter(passes).reverse());
  }
  const skipped = runs[0]?.first ?? 0;
  return rows.slice(from - skipped, to - skipped);
}

/** Every row that passes the filter, oldest first. */
export async function wholeLedger(db: IndexDatabase, filter: LedgerFilter): Promise<LedgerRow[]> {
  const ledger = await findLedger(db, filter);
  return (await rowsBetween(db, ledger, 0, ledger.count)).reverse();
}

async function withLines(db: IndexDatabase, postings: Digest[]): Promise<Posting[]> {
  const serials = postings.map(({ serial }) => serial);
  const rows = await db.lines.bulkGet(serials);
  // Lines that have gone with their posting were undone a moment ago; without it, they were lost.
  const missing = serials.filter((_, index) => !rows[index]);
  if (missing.length > 0 && (await db.posting.bulkGet(missing)).some(Boolean)) {
    throw new Error('The index has lost some ledger lines');
  }
  return postings.map((posting, index) => ({
    ...posting,
    id: `posting:${posting.serial}`,
    lines: rows[index]?.lines ?? [],
  }));
}

function lineTest({ categories = [], unit, search = '' }: LedgerFilter): (line: LedgerLine) => boolean {
  const matches = search.trim() ? matcher(search) : undefined;
  return (line) =>
    (categories.length === 0 || categories.includes(line.category)) &&
    (!unit || line.unit === unit) &&
    (!matches || matches(`${line.label} ${line.category} ${detailOf(line)}`));
}

function flowsOf({ flows }: Digest, { categories = [] }: LedgerFilter): Flow[] {
  return categories.length === 0 ? Object.values(flows) : categories.flatMap((category) => flows[category] ?? []);
}
