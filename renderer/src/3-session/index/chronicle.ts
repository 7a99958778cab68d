import type { ChronicleEntry, Subject, Topic } from '@warledger/shared/3-war/campaign/chronicle';
import { matcher } from '@warledger/shared/5-papers/history/search';
import { firstDayOf, type Span } from '@warledger/shared/5-papers/history/span';
import type { IndexDatabase } from './database';

export interface ChronicleFilter extends Partial<Span> {
  /** None means all. */
  topics?: readonly Topic[];
  about?: Subject;
  search?: string;
}

const BATCH = 1000;

/** The entries that pass a filter, newest first. It reads back in time only as far as `limit` needs. */
export async function findEntries(
  db: IndexDatabase,
  { topics = [], about, search = '', fromWeek = 1, toWeek = Number.POSITIVE_INFINITY }: ChronicleFilter,
  limit = Number.POSITIVE_INFINITY,
): Promise<ChronicleEntry[]> {
  const matches = matcher(search);
  const passes = (entry: ChronicleEntry): boolean =>
    (topics.length === 0 || topics.includes(entry.topic)) && matches(entry.text);
  const [since, until] = [firstDayOf(fromWeek), firstDayOf(toWeek + 1)];
  if (since >= until) return [];
  if (about) {
    const entries = await db.entry.where({ about }).sortBy('day');
    return entries
      .filter((entry) => entry.day >= since && entry.day < until && passes(entry))
      .reverse()
      .slice(0, limit);
  }
  const found: ChronicleEntry[] = [];
  let before = [until, 0];
  for (let size = Math.min(limit, BATCH); found.length < limit; size = BATCH) {
    const batch = await db.entry.where('[day+serial]').between([since, 0], before).reverse().limit(size).toArray();
    found.push(...batch.filter(passes));
    const last = batch[size - 1];
    if (!last) break;
    before = [last.day, last.serial];
  }
  return found.slice(0, limit);
}
