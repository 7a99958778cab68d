import { type BundlePage, INDEXED_KINDS, type IndexedKind } from '@warledger/shared/5-papers/history/bundles';
import type { Payload, Update } from '@warledger/shared/6-app/host/contract';
import { Dexie } from 'dexie';
import { createStore } from 'zustand/vanilla';
import { CampaignIndex } from './campaign-index';
import { IndexDatabase, LAYOUT, type Watermark } from './database';

type ReadPage = (page: Payload<'history.bundles'>) => Promise<BundlePage>;
export type Query<T> = (index: CampaignIndex) => Promise<T>;
/** A campaign, and how far it has come. */
type Position = Pick<Watermark, 'path' | 'campaignId' | 'revision'>;

/** A page, and the watermark as it stood when the page was asked for. */
type Fetched = BundlePage & { before: Watermark | undefined };

interface IndexStatus {
  /** The kinds that are complete, and so can be read. */
  ready: readonly IndexedKind[];
  /** Why the index cannot be built, if building it anew did not help. */
  failure: string | null;
}

const EMPTY: IndexStatus = { ready: [], failure: null };

/**
 * Keeps the database in step with the open campaign. Pages and updates share one queue, so that a GM can play on
 * while it fills. Whatever goes wrong, the cure is the same: throw its index away and read it again.
 */
export class HistoryIndex {
  readonly status = createStore<IndexStatus>(() => EMPTY);
  private db = this.connect();
  private position: Position | null = null;
  private queue: Promise<void> = Promise.resolve();
  /** Rises with each fresh start, which voids the work queued before it. */
  private epoch = 0;
  private mendedAt: string | null = null;

  constructor(private readonly readPage: ReadPage) {}

  /** Takes up a campaign, keeping the rows if the watermark vouches for them. */
  open(position: Position | null): void {
    this.mendedAt = null;
    this.start(position, 'nothing');
  }

  follow(update: Update): void {
    if (!this.position) return;
    const before = { ...this.position, revision: update.previous };
    this.position = { ...this.position, revision: update.revision };
    if (this.status.getState().failure === null) this.enqueue(() => this.apply(before, update));
  }

  /** Drops the index of a campaign that has left the library. */
  async forget(path: string): Promise<void> {
    await this.queue;
    // One that cannot be dropped does no harm, and is crowded out in time.
    await this.db.forget(path).catch(() => undefined);
  }

  /** Builds it anew, unless that has just been tried. */
  mend(cause: unknown): void {
    if (!this.position) return;
    if (this.mendedAt === this.position.revision) {
      this.epoch++;
      this.status.setState({ ...EMPTY, failure: cause instanceof Error ? cause.message : String(cause) });
    } else {
      this.mendedAt = this.position.revision;
      // The other campaigns keep their indexes, unless it is the database itself that has failed.
      this.start(this.position, cause instanceof Dexie.DexieError ? 'the database' : 'its index');
    }
  }

  /** Runs a query on the index as it stands. If that fails it gives nothing, and the index is mended. */
  async attempt<T>(query: Query<T>): Promise<{ value: T } | undefined> {
    const { epoch, position } = this;
    if (!position) return undefined;
    try {
      const value = await query(new CampaignIndex(this.db, position.path));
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
    if (failure !== null || !this.position) throw new Error(`The history cannot be read: ${failure ?? 'no campaign'}`);
    const { path, campaignId } = this.position;
    const answer = await this.attempt(async (index) => {
      const value = await query(index);
      const mark = await this.db.watermarks.get(path);
      if (mark?.campaignId !== campaignId) throw new Error('The index was emptied while it was read');
      return value;
    });
    return (answer ?? { value: await this.read(query) }).value;
  }

  private connect(): IndexDatabase {
    const db = new IndexDatabase();
    db.on('versionchange', () => this.open(this.position));
    // When the browser wipes its storage, Dexie quietly reopens an empty database.
    db.on('populate', () => {
      if (this.status.getState().ready.length > 0) this.open(this.position);
    });
    return db;
  }

  private start(position: Position | null, discard: 'nothing' | 'its index' | 'the database'): void {
    this.position = position && { path: position.path, campaignId: position.campaignId, revision: position.revision };
    this.epoch++;
    this.status.setState(EMPTY);
    if (!position) return;
    this.enqueue(async () => {
      if (discard === 'the database') {
        await this.db.delete();
        // A connection keeps the shape of the database that it found, so the old one cannot be used again.
        this.db = this.connect();
      }
      await this.db.open();
      if (discard === 'its index') await this.db.forget(position.path);
      // One transaction, since every tab shares the database and they enter a campaign together.
      const counts = await this.db.write(() => this.takeUp(position));
      return () =>
        this.fillNext(
          position,
          INDEXED_KINDS.filter((kind) => counts[kind] !== undefined),
        );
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

  /** Gives the counts of the kinds that need no filling. */
  private async takeUp(position: Position): Promise<Watermark['counts']> {
    const { path, campaignId, revision } = position;
    const vouched = await this.vouchedCounts(position);
    if (!vouched) await this.db.forget(path);
    const counts = vouched ?? {};
    await this.db.putFirst({ path, layout: LAYOUT, campaignId, revision, counts });
    return counts;
  }

  private async vouchedCounts(position: Position): Promise<Watermark['counts'] | undefined> {
    const mark = await this.db.watermarks.get(position.path);
    if (!isAt(mark, position)) return undefined;
    const index = new CampaignIndex(this.db, position.path);
    for (const kind of INDEXED_KINDS) {
      if (mark.counts[kind] !== undefined && mark.counts[kind] !== (await index.count(kind))) return undefined;
    }
    return mark.counts;
  }

  private fillNext(position: Position, ready: readonly IndexedKind[]): void {
    this.status.setState({ ready });
    const kind = INDEXED_KINDS.find((each) => !ready.includes(each));
    if (kind) this.fill(position, kind, 0);
  }

  private fill(position: Position, kind: IndexedKind, page: number, asked?: Promise<Fetched>): void {
    this.enqueue(async () => {
      const { before, bundles, next } = await (asked ?? this.fetch(position, kind, page));
      // The host packs the next page while this one is stored. If that fails, it is heard of in its own turn.
      const following = next === null ? undefined : this.fetch(position, kind, next);
      following?.catch(() => undefined);
      const written = await this.db.write(async () => {
        const mark = await this.db.watermarks.get(position.path);
        if (!before || mark?.campaignId !== position.campaignId)
          throw new Error('The index was emptied while it filled');
        // A change has been applied since the page was read, which the page could take back.
        if (mark.revision !== before.revision) return false;
        const index = new CampaignIndex(this.db, position.path);
        await index.put(bundles);
        if (next === null) {
          await this.db.watermarks.put({ ...mark, counts: { ...mark.counts, [kind]: await index.count(kind) } });
        }
        return true;
      });
      return () => {
        if (!written) this.fill(position, kind, page);
        else if (next !== null) this.fill(position, kind, next, following);
        else this.fillNext(position, [...this.status.getState().ready, kind]);
      };
    });
  }

  private async fetch({ path }: Position, kind: IndexedKind, page: number): Promise<Fetched> {
    const before = await this.db.watermarks.get(path);
    return { before, ...(await this.readPage({ kind, page })) };
  }

  private async apply(before: Position, { revision, change }: Update): Promise<undefined> {
    await this.db.write(async () => {
      const mark = await this.db.watermarks.get(before.path);
      const appliedByAnotherTab = mark?.campaignId === before.campaignId && stepOf(mark.revision) >= stepOf(revision);
      if (appliedByAnotherTab) return;
      if (!isAt(mark, before)) throw new Error('The index has missed a change');
      const index = new CampaignIndex(this.db, before.path);
      const counts = { ...mark.counts };
      for (const kind of INDEXED_KINDS) {
        const gained = await index.apply(kind, change);
        if (counts[kind] !== undefined) counts[kind] += gained;
      }
      await this.db.watermarks.put({ ...mark, revision, counts });
    });
  }
}

/** A revision begins with the number of its line in the journal. */
function stepOf(revision: string): number {
  return Number.parseInt(revision, 10);
}

function isAt(mark: Watermark | undefined, { campaignId, revision }: Position): mark is Watermark {
  return mark?.layout === LAYOUT && mark.campaignId === campaignId && mark.revision === revision;
}
