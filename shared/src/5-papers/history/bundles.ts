import { type Id, serialOf } from '../../1-core/values/ids';
import type { ChronicleEntry, Topic } from '../../3-war/campaign/chronicle';
import type { RecordOf } from '../../3-war/campaign/records';
import type { War } from '../../3-war/campaign/war';
import type { Census } from '../../3-war/chronicle/records';
import type { TurnReport } from '../../3-war/government/turn-records';
import type { LedgerLine, Posting } from '../../3-war/treasury/records';
import { type BattleSummary, fightersOf, summaryOf } from './battles';
import { firstDayOf } from './span';
import { digestOf, type PostingDigest } from './weeks';

/** In the order of filling: the war room shows the first two. */
export const INDEXED_KINDS = ['posting', 'entry', 'census', 'report', 'turnReport'] as const;
export type IndexedKind = (typeof INDEXED_KINDS)[number];

/** The index's lists, and what a row of each holds. */
export interface Rows {
  posting: PostingDigest & Pick<Posting, 'id'>;
  /** Kept apart from their postings, so that counting and charting never load a line. */
  lines: Pick<Posting, 'id' | 'day' | 'lines'>;
  entry: ChronicleEntry;
  census: Census;
  report: BattleSummary;
  turnReport: Pick<TurnReport, 'id' | 'polity' | 'number' | 'day'>;
}
export type List = keyof Rows;

/** What a query needs in order to tell whether a bundle is worth reading. */
export interface Cover {
  list: List;
  number: number;
  firstDay: number;
  lastDay: number;
  /** The serials of everyone whom its rows are about. */
  subjects: number[];
  /** Of a bundle of the chronicle. */
  topics?: Topic[];
}

/**
 * The rows of one list whose serials lie close together, as one text. IndexedDB charges by the value that it stores,
 * so a long war is indexed as some hundreds of bundles and not as tens of thousands of rows.
 */
export interface Bundle {
  cover: Cover;
  text: string;
}

export interface BundlePage {
  bundles: Bundle[];
  /** The next page that has anything on it. */
  next: number | null;
}

interface Layout<Row> {
  kind: IndexedKind;
  /** How many serials a bundle covers. It must divide `SERIALS_A_PAGE`. */
  serials: number;
  rowOf(record: RecordOf<IndexedKind>): Row;
  dayOf(row: Row): number;
  subjectsOf?(row: Row): readonly Id<string>[];
  topicOf?(row: Row): Topic;
  /** For a list that is not written as plain JSON. */
  write?(rows: Row[]): string;
  read?(text: string): Row[];
}

/** Small enough that storing one page never holds up a frame for long. */
const SERIALS_A_PAGE = 8192;

const LAYOUTS: { [L in List]: Layout<Rows[L]> } = {
  posting: {
    kind: 'posting',
    serials: 2048,
    rowOf: (posting: Posting) => ({ id: posting.id, ...digestOf(posting) }),
    dayOf: ({ day }) => day,
  },
  lines: {
    kind: 'posting',
    serials: 2048,
    rowOf: ({ id, day, lines }: Posting) => ({ id, day, lines }),
    dayOf: ({ day }) => day,
    write: writeLines,
    read: readLines,
  },
  entry: {
    kind: 'entry',
    serials: 256,
    rowOf: (entry: ChronicleEntry) => entry,
    dayOf: ({ day }) => day,
    subjectsOf: ({ about }) => about,
    topicOf: ({ topic }) => topic,
  },
  census: { kind: 'census', serials: 4096, rowOf: (census: Census) => census, dayOf: ({ week }) => firstDayOf(week) },
  turnReport: {
    kind: 'turnReport',
    serials: 8192,
    rowOf: ({ id, polity, number, day }: TurnReport) => ({ id, polity, number, day }),
    dayOf: ({ day }) => day,
  },
  report: {
    kind: 'report',
    serials: 512,
    rowOf: summaryOf,
    dayOf: ({ day }) => day,
    subjectsOf: ({ forces }) => forces.flatMap(fightersOf),
  },
};

export function listsOf(kind: IndexedKind): List[] {
  return (Object.keys(LAYOUTS) as List[]).filter((list) => LAYOUTS[list].kind === kind);
}

export function bundleNumberOf(list: List, id: Id<string>): number {
  return Math.floor(serialOf(id) / LAYOUTS[list].serials);
}

export function rowsIn<L extends List>(list: L, text: string): Rows[L][] {
  return (LAYOUTS[list].read ?? JSON.parse)(text);
}

/** One page of a kind's bundles. Each is whole, so it can replace whatever the index held under its number. */
export function bundlePage(war: War, kind: IndexedKind, page: number): BundlePage {
  const records = war.all(kind);
  const [from, to] = [placeOf(records, page * SERIALS_A_PAGE), placeOf(records, (page + 1) * SERIALS_A_PAGE)];
  const following = records[to];
  return {
    bundles: listsOf(kind).flatMap((list) => bundlesOf(list, records.slice(from, to), [])),
    next: following ? Math.floor(serialOf(following.id) / SERIALS_A_PAGE) : null,
  };
}

/** Bundles some records, together with rows that are already made. */
export function bundlesOf<L extends List>(list: L, records: RecordOf<IndexedKind>[], made: Rows[L][]): Bundle[] {
  const { rowOf, dayOf, subjectsOf, topicOf, write = JSON.stringify }: Layout<Rows[L]> = LAYOUTS[list];
  const groups = new Map<number, Rows[L][]>();
  for (const row of [...made, ...records.map(rowOf)].sort((a, b) => serialOf(a.id) - serialOf(b.id))) {
    const number = bundleNumberOf(list, row.id);
    const group = groups.get(number) ?? [];
    groups.set(number, group);
    group.push(row);
  }
  return Array.from(groups, ([number, rows]) => {
    const days = rows.map(dayOf);
    const subjects = Array.from(new Set(subjectsOf && rows.flatMap(subjectsOf)), serialOf);
    const topics = topicOf && { topics: [...new Set(rows.map(topicOf))] };
    const cover = { list, number, firstDay: Math.min(...days), lastDay: Math.max(...days), subjects, ...topics };
    return { cover, text: write(rows) };
  });
}

/** How many of the records, which are in order, come before that serial. */
function placeOf(records: readonly { id: Id<string> }[], serial: number): number {
  let [low, high] = [0, records.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const record = records[middle];
    if (record && serialOf(record.id) < serial) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A unit costs the same week after week, so each different line is written once, and postings give its number. */
function writeLines(rows: Rows['lines'][]): string {
  const byText = new Map<string, number>();
  // Repeated lines are mostly the very same object, which saves writing them out to compare them.
  const byObject = new Map<LedgerLine, number>();
  const numberOf = (line: LedgerLine): number => {
    let number = byObject.get(line);
    if (number === undefined) {
      const text = JSON.stringify(line);
      number = byText.get(text) ?? byText.size;
      byText.set(text, number);
      byObject.set(line, number);
    }
    return number;
  };
  const postings = rows.map((row) => ({ ...row, lines: row.lines.map(numberOf) }));
  return `[[${[...byText.keys()].join()}],${JSON.stringify(postings)}]`;
}

function readLines(text: string): Rows['lines'][] {
  const [lines, postings]: [LedgerLine[], (Pick<Posting, 'id' | 'day'> & { lines: number[] })[]] = JSON.parse(text);
  return postings.map((row) => ({ ...row, lines: row.lines.map((number) => lines[number] as LedgerLine) }));
}
