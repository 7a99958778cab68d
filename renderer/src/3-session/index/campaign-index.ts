import { type Id, kindOf, serialOf } from '@warledger/shared/1-core/values/ids';
import { totalOf } from '@warledger/shared/1-core/values/totals';
import type { Topic } from '@warledger/shared/3-war/campaign/chronicle';
import { type Change, isKind } from '@warledger/shared/3-war/campaign/records';
import {
  type Bundle,
  bundleNumberOf,
  bundlesOf,
  type Cover,
  type IndexedKind,
  type List,
  listsOf,
  type Rows,
  rowsIn,
} from '@warledger/shared/5-papers/history/bundles';
import { firstDayOf, type WeekSpan } from '@warledger/shared/5-papers/history/span';
import { type BundleKey, type IndexDatabase, under } from './database';

export interface Wanted extends Partial<WeekSpan> {
  /** Any one of these. */
  about?: readonly Id<string>[];
  /** None means all. */
  topics?: readonly Topic[];
}

/** One campaign's part of the database. Rows come in the order that their records were made. */
export class CampaignIndex {
  constructor(
    private readonly db: IndexDatabase,
    private readonly path: string,
  ) {}

  /** The covers of the bundles that may hold wanted rows. Such a bundle holds other rows too. */
  async covers(list: List, wanted: Wanted = {}): Promise<Cover[]> {
    const { fromWeek = 1, toWeek = Number.POSITIVE_INFINITY, about, topics = [] } = wanted;
    return (await under(this.db.covers, this.path, list).toArray()).filter(
      ({ firstDay, lastDay, subjects, topics: held }) =>
        lastDay >= firstDayOf(fromWeek) &&
        firstDay < firstDayOf(toWeek + 1) &&
        (!about || about.some((id) => subjects.includes(serialOf(id)))) &&
        (!held || topics.length === 0 || topics.some((topic) => held.includes(topic))),
    );
  }

  async rowsUnder<L extends List>(list: L, covers: readonly Pick<Cover, 'number'>[]): Promise<Rows[L][]> {
    const keys = covers.map(({ number }) => this.keyOf({ list, number }));
    const texts = await this.db.texts.bulkGet(keys);
    // A text that has gone with its cover was undone a moment ago; without it, it was lost.
    const missing = keys.filter((_, place) => !texts[place]);
    if (missing.length > 0 && (await this.db.covers.bulkGet(missing)).some(Boolean)) {
      throw new Error('The index has lost some of its rows');
    }
    return texts.flatMap((held) => (held ? rowsIn(list, held.text) : []));
  }

  async all<L extends List>(list: L): Promise<Rows[L][]> {
    return this.rowsUnder(list, await this.covers(list));
  }

  /** The row of each id, or undefined where there is none. */
  async find<L extends List>(list: L, ids: readonly Rows[L]['id'][]): Promise<(Rows[L] | undefined)[]> {
    const rows = new Map((await this.rowsUnder(list, bundlesWith(list, ids))).map((row) => [row.id, row]));
    return ids.map((id) => rows.get(id));
  }

  /** How many covers and texts a kind has. */
  async count(kind: IndexedKind): Promise<number> {
    const counts = await Promise.all(
      listsOf(kind).flatMap((list) => [
        under(this.db.covers, this.path, list).count(),
        under(this.db.texts, this.path, list).count(),
      ]),
    );
    return totalOf(counts);
  }

  async put(bundles: Bundle[]): Promise<void> {
    const { path } = this;
    await Promise.all([
      this.db.covers.bulkPut(bundles.map(({ cover }) => ({ ...cover, path }))),
      this.db.texts.bulkPut(bundles.map(({ cover: { list, number }, text }) => ({ path, list, number, text }))),
    ]);
  }

  /** Rewrites the bundles of one kind that a change touches, and gives how far that moves the kind's `count`. */
  async apply(kind: IndexedKind, change: Change): Promise<number> {
    const records = change.put.filter((record) => isKind(record, kind));
    const ids = new Set([...records.map(({ id }) => id), ...change.del.filter((id) => kindOf(id) === kind)]);
    if (ids.size === 0) return 0;
    const before = await this.count(kind);
    for (const list of listsOf(kind)) {
      const touched = bundlesWith(list, [...ids]);
      const untouchedRows = (await this.rowsUnder(list, touched)).filter(({ id }) => !ids.has(id));
      const keys = touched.map((bundle) => this.keyOf(bundle));
      await Promise.all([this.db.covers.bulkDelete(keys), this.db.texts.bulkDelete(keys)]);
      await this.put(bundlesOf(list, records, untouchedRows));
    }
    return (await this.count(kind)) - before;
  }

  private keyOf({ list, number }: Pick<Cover, 'list' | 'number'>): BundleKey {
    return [this.path, list, number];
  }
}

function bundlesWith(list: List, ids: readonly Id<string>[]): Pick<Cover, 'list' | 'number'>[] {
  return Array.from(new Set(ids.map((id) => bundleNumberOf(list, id))), (number) => ({ list, number }));
}
