import { serialOf } from '@warledger/shared/1-core/values/ids';
import type { ChronicleEntry, Subject } from '@warledger/shared/3-war/campaign/chronicle';
import { matcher } from '@warledger/shared/5-papers/history/search';
import { isWithin } from '@warledger/shared/5-papers/history/span';
import type { CampaignIndex, Wanted } from './campaign-index';

export interface ChronicleFilter extends Wanted {
  about?: readonly Subject[];
  search?: string;
}

/** The most bundles read at once, so that a search of a long war leaves gaps for the window to paint. */
const BATCH = 32;

/** The entries that pass a filter, newest first. It reads back in time only as far as `limit` needs. */
export async function findEntries(
  index: CampaignIndex,
  filter: ChronicleFilter,
  limit = Number.POSITIVE_INFINITY,
): Promise<ChronicleEntry[]> {
  const { topics = [], about, search = '' } = filter;
  const matches = matcher(search);
  const passes = (entry: ChronicleEntry): boolean =>
    isWithin(filter, entry.day) &&
    (!about || about.some((subject) => entry.about.includes(subject))) &&
    (topics.length === 0 || topics.includes(entry.topic)) &&
    matches(entry.text);
  const unread = (await index.covers('entry', filter)).sort((a, b) => b.lastDay - a.lastDay);
  let found: ChronicleEntry[] = [];
  for (let size = 2; unread[0]; size = Math.min(2 * size, BATCH)) {
    // A note can be dated in the past, so enough entries are not yet the newest while a bundle reaches their days.
    const oldest = found[limit - 1];
    if (oldest && oldest.day > unread[0].lastDay) break;
    const entries = await index.rowsUnder('entry', unread.splice(0, size));
    found = [...found, ...entries.filter(passes)].sort(newestFirst).slice(0, limit);
  }
  return found;
}

function newestFirst(a: ChronicleEntry, b: ChronicleEntry): number {
  return b.day - a.day || serialOf(b.id) - serialOf(a.id);
}
