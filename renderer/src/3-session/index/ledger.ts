import type { Id } from '@warledger/shared/1-core/values/ids';
import { detailOf, type LedgerRow, ledgerRows } from '@warledger/shared/3-war/treasury/ledger';
import type { LedgerCategory, LedgerLine, Posting } from '@warledger/shared/3-war/treasury/records';
import type { Rows } from '@warledger/shared/5-papers/history/bundles';
import { matcher } from '@warledger/shared/5-papers/history/search';
import { isWithin, type WeekSpan } from '@warledger/shared/5-papers/history/span';
import { type Flow, flowOf } from '@warledger/shared/5-papers/history/weeks';
import type { CampaignIndex } from './campaign-index';

export interface LedgerFilter extends Partial<WeekSpan> {
  polity: Id<'polity'>;
  /** None means all. */
  categories?: readonly LedgerCategory[];
  unit?: Id<'unit'>;
  search?: string;
}

type Digest = Rows['posting'];

/** The lines that pass a filter, newest first, without the lines themselves. */
export interface Ledger extends Flow {
  filter: LedgerFilter;
  /** Each posting that has such lines, and the number of its first row. */
  runs: { posting: Digest; first: number; count: number }[];
}

/** Postings read at once, so that a search of a long war leaves gaps for the window to paint. */
const BATCH = 50;

/** The postings of some weeks, oldest first and without their lines. They are every polity's unless one is named. */
export async function findPostings(
  index: CampaignIndex,
  wanted: Partial<WeekSpan> & { polity?: Id<'polity'> },
): Promise<Digest[]> {
  const postings = await index.rowsUnder('posting', await index.covers('posting', wanted));
  return postings.filter(({ polity, day }) => isWithin(wanted, day) && (!wanted.polity || polity === wanted.polity));
}

export async function findLedger(index: CampaignIndex, filter: LedgerFilter): Promise<Ledger> {
  const postings = (await findPostings(index, filter)).reverse();
  const ledger: Ledger = { filter, runs: [], count: 0, moneyIn: 0, moneyOut: 0 };
  for (let at = 0; at < postings.length; at += BATCH) {
    const batch = postings.slice(at, at + BATCH);
    const whole = filter.unit || filter.search?.trim() ? await withLines(index, batch) : undefined;
    const passes = lineTest(filter);
    batch.forEach((posting, place) => {
      const found = whole?.[place]?.lines;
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
export async function rowsBetween(
  index: CampaignIndex,
  ledger: Ledger,
  from: number,
  to: number,
): Promise<LedgerRow[]> {
  const runs = ledger.runs.filter(({ first, count }) => first < to && first + count > from);
  const passes = lineTest(ledger.filter);
  const rows: LedgerRow[] = [];
  for (let at = 0; at < runs.length; at += BATCH) {
    const postings = runs.slice(at, at + BATCH).map((run) => run.posting);
    for (const posting of await withLines(index, postings)) rows.push(...ledgerRows(posting).filter(passes).reverse());
  }
  const skipped = runs[0]?.first ?? 0;
  return rows.slice(from - skipped, to - skipped);
}

/** Every row that passes the filter, oldest first. */
export async function wholeLedger(index: CampaignIndex, filter: LedgerFilter): Promise<LedgerRow[]> {
  const ledger = await findLedger(index, filter);
  return (await rowsBetween(index, ledger, 0, ledger.count)).reverse();
}

async function withLines(index: CampaignIndex, postings: Digest[]): Promise<Posting[]> {
  const rows = await index.find(
    'lines',
    postings.map(({ id }) => id),
  );
  return postings.map((posting, place) => ({ ...posting, lines: rows[place]?.lines ?? [] }));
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
