import { kindOf, serialOf } from '@warledger/shared/1-core/values/ids';
import type { AnyRecord } from '@warledger/shared/3-war/campaign/records';
import type { Payload, Update } from '@warledger/shared/6-app/host/contract';
import { createStore } from 'zustand/vanilla';
import { INDEXED_KINDS, IndexDatabase, type IndexedKind, LAYOUT, type Watermark } from './database';

type ReadPage = (page: Payload<'history.page'>) => Promise<AnyRecord[]>;
export type Query<T> = (db: IndexDatabase) => Promise<T>;
type Place = Pick<Watermark, 'campaignId' | 'revision'>;

interface IndexStatus {
  /** The kinds that are complete, and so can be read. */
  ready: readonly IndexedKind[];
  /** Records read since the filling began. */
  filled: number;
  /** Why the index cannot be built, if building it anew did not help. */
  failure: string | null;
}

/** Small enough that writing one page never holds up a frame for long. */
const PAGE_SIZES: Record<IndexedKind, number> = { posting: 30, census: 300, report: 100, entry: 500 };
const EMPTY: IndexStatus = { ready: [], filled: 0, failure: null };

/**
 * Keeps the database in step with the open campaign. Pages and updates share one queue, so that a GM can play on
 * while it fills. Whatever goes wrong, the cure is the same: throw it away and read the campaign again.
 */
export class HistoryIndex {
  readonly status = createStore<IndexStatus>(() => EMPTY);
  private db = this.connect();
  private place: Place | null = null;
  private queue: Promise<void> = Promise.resolve();
  /** Rises with each fresh start, which voids the work queued before it. */
  private epoch = 0;
  private mendedAt: string | null = null;

  constructor(private readonly readPage: ReadPage) {}

  /** Takes up a campaign, keeping the rows if the watermark vouches for them. */
  open(place: Place | null): void {
    this.mendedAt = null;
    this.start(place, { trust: true });
  }

  follow(update: Update): void {
    if (!this.place) return;
    const { campaignId } = this.place;
    this.place = { campaignId, revision: update.revision };
    if (this.status.getState().failure === null) this.enqueue(() => this.apply(campaignId, update));
  }

  /** Builds it anew, unless that has just been tried. */
  mend(cause: unknown): void {
    if (!this.place) return;
    if (this.mendedAt === this.place.revision) {
      this.epoch++;
      this.status.setState({ ...EMPTY, failure: cause instanceof Error ? cause.message : String(cause) });
    } else {
      this.mendedAt = this.place.revision;
      this.start(this.place, { trust: false });
    }
  }

  /** Runs a query on the index as it stands. If that fails it gives nothing, and the index is mended. */
  async attempt<T>(query: Query<T>): Promise<{ value: T } | undefined> {
    const { epoch } = this;
    try {
      const value = await query(this.db);
      return epoch === this.epoch ? { value } : undefined;
    } catch (error) {
      // A live query that has been superseded is aborted, which is no fault of the index.
      if (epoch === this.epoch && !(error instanceof Error && error.name === 'AbortError')) this.mend(error);
      return undefined;
    }
  }

  /** Runs a query once the index is whole and has caught up. */
  async read<T>(query: Query<T>): Promise<T> {
    for (let waited: unknown; waited !== this.queue; await waited) waited = this.queue;
    const { failure } = this.status.getState();
    if (failure !== null || !this.place) throw new Error(`The history cannot be read: ${failure ?? 'no campaign'}`);
    const { campaignId } = this.place;
    const answer = await this.attempt(async (db) => {
      const value = await query(db);
      const mark = await db.watermark.get('watermark');
      if (mark?.campaignId !== campaignId) throw new Error('The index holds another campaign');
      return value;
    });
    return (answer ?? { value: await this.read(query) }).value;
  }

  private connect(): IndexDatabase {
    const db = new IndexDatabase();
    db.on('versionchange', () => this.open(this.place));
    // When the browser wipes its storage, Dexie quietly reopens an empty database.
    db.on('populate', () => {
      if (this.status.getState().ready.length > 0) this.open(this.place);
    });
    return db;
  }

  private start(place: Place | null, { trust }: { trust: boolean }): void {
    this.place = place && { campaignId: place.campaignId, revision: place.revision };
    this.epoch++;
    this.status.setState(EMPTY);
    if (!place) return;
    this.enqueue(async () => {
      if (!trust) {
        await this.db.delete();
        // A connection keeps the shape of the database that it found, so the old one cannot be used again.
        this.db = this.connect();
      }
      await this.db.open();
      // One transaction, since every tab shares the database and they enter a campaign together.
      const counts = await this.write(async () => (await this.vouchedCounts(place)) ?? this.reset(place));
      return () => this.fillNext(INDEXED_KINDS.filter((kind) => counts[kind] !== undefined));
    });
  }

  /** `work` may return what follows it, which is dropped if the index has started afresh in the meantime. */
  private enqueue(work: () => Promise<(() => void) | undefined>): void {
    const { epoch } = this;
    this.queue = this.queue
      .then(async () => {
        const next = epoch === this.epoch ? await work() : undefined;
        if (epoch === this.epoch) next?.();
      })
      .catch((error: unknown) => {
        if (epoch === this.epoch) this.mend(error);
      });
  }

  private async vouchedCounts(place: Place): Promise<Watermark['counts'] | undefined> {
    const mark = await this.db.watermark.get('watermark');
    if (!isAt(mark, place)) return undefined;
    for (const kind of INDEXED_KINDS) {
      if (mark.counts[kind] !== undefined && mark.counts[kind] !== (await this.db[kind].count())) return undefined;
    }
    return mark.counts;
  }

  private async reset({ campaignId, revision }: Place): Promise<Watermark['counts']> {
    await Promise.all(this.db.tables.map((table) => table.clear()));
    await this.db.watermark.put({ key: 'watermark', layout: LAYOUT, campaignId, revision, counts: {} });
    return {};
  }

  private fillNext(ready: readonly IndexedKind[]): void {
    this.status.setState({ ready });
    const kind = INDEXED_KINDS.find((each) => !ready.includes(each));
    if (kind) this.fill(kind, 0);
  }

  private fill(kind: IndexedKind, afterSerial: number): void {
    this.enqueue(async () => {
      const before = await this.db.watermark.get('watermark');
      const records = await this.readPage({ kind, afterSerial, limit: PAGE_SIZES[kind] });
      const last = records.length === PAGE_SIZES[kind] ? records.at(-1) : undefined;
      const written = await this.write(async () => {
        const mark = await this.db.watermark.get('watermark');
        if (!mark || !before || mark.campaignId !== this.place?.campaignId)
          throw new Error('The index was emptied while it filled');
        // Another tab has applied a change since the page was read, which the page could take back.
        if (mark.revision !== before.revision) return false;
        await this.db.putRecords(records);
        if (!last)
          await this.db.watermark.put({ ...mark, counts: { ...mark.counts, [kind]: await this.db[kind].count() } });
        return true;
      });
      if (!written) return () => this.fill(kind, afterSerial);
      return () => {
        const { ready, filled } = this.status.getState();
        this.status.setState({ filled: filled + records.length });
        if (last) this.fill(kind, serialOf(last.id));
        else this.fillNext([...ready, kind]);
      };
    });
  }

  private async apply(campaignId: string, { previous, revision, change }: Update): Promise<undefined> {
    await this.write(async () => {
      const mark = await this.db.watermark.get('watermark');
      const appliedByAnotherTab = mark?.campaignId === campaignId && stepOf(mark.revision) >= stepOf(revision);
      if (appliedByAnotherTab) return;
      if (!isAt(mark, { campaignId, revision: previous })) throw new Error('The index has missed a change');
      const counts = { ...mark.counts };
      for (const kind of INDEXED_KINDS) {
        const put = change.put.filter(({ id }) => kindOf(id) === kind).map(({ id }) => serialOf(id));
        const del = change.del.filter((id) => kindOf(id) === kind).map(serialOf);
        const held = await this.db[kind].bulkGet([...put, ...del]);
        const count = counts[kind];
        if (count !== undefined) counts[kind] = count + put.length - held.filter(Boolean).length;
        await this.db.deleteRows(kind, del);
      }
      await this.db.putRecords(change.put);
      await this.db.watermark.put({ ...mark, revision, counts });
    });
  }

  private write<T>(work: () => Promise<T>): Promise<T> {
    return this.db.transaction('rw', this.db.tables, work);
  }
}

/** A revision begins with the number of its line in the journal. */
function stepOf(revision: string): number {
  return Number.parseInt(revision, 10);
}

function isAt(mark: Watermark | undefined, { campaignId, revision }: Place): mark is Watermark {
  return mark?.layout === LAYOUT && mark.campaignId === campaignId && mark.revision === revision;
}
