import type { Cover, IndexedKind, List } from '@warledger/shared/5-papers/history/bundles';
import { type Collection, Dexie, type Table } from 'dexie';

export const DATABASE_NAME = 'warledger-history';

/** How many campaigns keep their index. The one that was opened longest ago gives way. */
export const MOST_CAMPAIGNS = 12;

/** Raise it when a row changes shape or bundles are cut differently, and every index is built anew. */
export const LAYOUT = 4;

/** What one campaign's index holds. It is written in the same transaction as the bundles. */
export interface Watermark {
  /** The campaign's file. Its id would not do, since a copy that was made by hand has the same one. */
  path: string;
  layout: number;
  campaignId: string;
  revision: string;
  /** How many bundles each kind has, once it is complete. */
  counts: Partial<Record<IndexedKind, number>>;
  /** It rises each time that any campaign is opened. */
  opened: number;
}

export type BundleKey = [path: string, list: List, number: number];

/** The indexes of all campaigns. */
export class IndexDatabase extends Dexie {
  declare watermarks: Table<Watermark, string>;
  declare covers: Table<Cover & { path: string }, BundleKey>;
  declare texts: Table<{ path: string; list: List; number: number; text: string }, BundleKey>;

  constructor() {
    super(DATABASE_NAME, { cache: 'disabled', chromeTransactionDurability: 'relaxed' });
    this.version(2).stores({ watermarks: 'path, opened', covers: '[path+list+number]', texts: '[path+list+number]' });
  }

  write<T>(work: () => Promise<T>): Promise<T> {
    // Dexie follows a transaction through native promises only if it is given an async function.
    return this.transaction('rw', this.tables, async () => work());
  }

  forget(path: string): Promise<void> {
    return this.write(async () => {
      await Promise.all([
        this.watermarks.delete(path),
        under(this.covers, path).delete(),
        under(this.texts, path).delete(),
      ]);
    });
  }

  /** Stores the watermark of a campaign that has just been opened, and drops the indexes that it crowds out. */
  async putFirst(mark: Omit<Watermark, 'opened'>): Promise<void> {
    const others = (await this.watermarks.orderBy('opened').reverse().toArray()).filter(
      ({ path }) => path !== mark.path,
    );
    await this.watermarks.put({ ...mark, opened: (others[0]?.opened ?? 0) + 1 });
    for (const { path } of others.slice(MOST_CAMPAIGNS - 1)) await this.forget(path);
  }
}

/** What a table holds of one campaign, or of one of its lists, in order. */
export function under<T>(table: Table<T, BundleKey>, ...start: [path: string, list?: List]): Collection<T, BundleKey> {
  // An array sorts after every text and number.
  return table.where(':id').between(start, [...start, []]);
}
