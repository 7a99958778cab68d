import { serialOf } from '@warledger/shared/1-core/values/ids';
import type { ChronicleEntry } from '@warledger/shared/3-war/campaign/chronicle';
import { type AnyRecord, isKind, type RecordOf } from '@warledger/shared/3-war/campaign/records';
import type { Census } from '@warledger/shared/3-war/chronicle/records';
import type { LedgerLine } from '@warledger/shared/3-war/treasury/records';
import { type BattleSummary, type Fighter, fightersOf, summaryOf } from '@warledger/shared/5-papers/history/battles';
import { digestOf, type PostingDigest } from '@warledger/shared/5-papers/history/weeks';
import { Dexie, type Table } from 'dexie';

export const DATABASE_NAME = 'warledger-history';

/** In the order of filling: the war room shows the first two. */
export const INDEXED_KINDS = ['posting', 'entry', 'census', 'report'] as const;
export type IndexedKind = (typeof INDEXED_KINDS)[number];

/** Raise it when a row changes shape, and every index is built anew. */
export const LAYOUT = 1;

/** What the index holds. It is written in the same transaction as the rows. */
export interface Watermark {
  key: 'watermark';
  layout: number;
  campaignId: string;
  revision: string;
  /** How many rows each kind has, once it is complete. */
  counts: Partial<Record<IndexedKind, number>>;
}

type Row<T> = T & { serial: number };

export class IndexDatabase extends Dexie {
  declare watermark: Table<Watermark, string>;
  /** A long war has a quarter of a million ledger lines but only some thousands of postings, so a row is a posting. */
  declare posting: Table<Row<PostingDigest>, number>;
  /** Kept apart, so that counting and charting never load a line. */
  declare lines: Table<Row<{ lines: LedgerLine[] }>, number>;
  declare census: Table<Row<Census>, number>;
  declare report: Table<Row<BattleSummary & { fighters: Fighter[] }>, number>;
  declare entry: Table<Row<ChronicleEntry>, number>;

  constructor() {
    super(DATABASE_NAME, { cache: 'disabled', chromeTransactionDurability: 'relaxed' });
    this.version(1).stores({
      watermark: 'key',
      posting: 'serial, polity, day',
      lines: 'serial',
      census: 'serial',
      report: 'serial, day, *fighters',
      entry: 'serial, [day+serial], *about',
    });
  }

  async putRecords(records: AnyRecord[]): Promise<void> {
    const postings = rowsOf(records, 'posting');
    await Promise.all([
      this.posting.bulkPut(postings.map((posting) => ({ ...digestOf(posting), serial: posting.serial }))),
      this.lines.bulkPut(postings.map(({ serial, lines }) => ({ serial, lines }))),
      this.census.bulkPut(rowsOf(records, 'census')),
      this.report.bulkPut(
        rowsOf(records, 'report').map((report) => ({
          ...summaryOf(report),
          serial: report.serial,
          fighters: [...new Set(report.forces.flatMap(fightersOf))],
        })),
      ),
      this.entry.bulkPut(rowsOf(records, 'entry')),
    ]);
  }

  async deleteRows(kind: IndexedKind, serials: number[]): Promise<void> {
    await this[kind].bulkDelete(serials);
    if (kind === 'posting') await this.lines.bulkDelete(serials);
  }
}

function rowsOf<K extends IndexedKind>(records: AnyRecord[], kind: K): Row<RecordOf<K>>[] {
  return records.filter((record) => isKind(record, kind)).map((record) => ({ ...record, serial: serialOf(record.id) }));
}
