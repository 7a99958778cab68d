import { type Id, serialOf } from '@warledger/shared/1-core/values/ids';
import { refuse, unwrap } from '@warledger/shared/1-core/values/result';
import { type HistoryKind, isKind, type RecordOf } from '@warledger/shared/3-war/campaign/records';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { gazettePrintout, mapBlockOf } from '@warledger/shared/5-papers/gazette/layout';
import { type History, lastSerial } from '@warledger/shared/5-papers/gazette/unreported';
import type { Printout } from '@warledger/shared/5-papers/reports/printout';
import { host } from '../../1-base/host/host';
import { findPostings } from '../../3-session/index/ledger';
import { historyIndex } from '../../3-session/index/live-index';

const PAGE = 5000;

export async function recordsAfter<K extends HistoryKind>(kind: K, afterSerial: number): Promise<RecordOf<K>[]> {
  const page = unwrap(await host.call('history.page', { kind, afterSerial, limit: PAGE }));
  const records = page.filter((record) => isKind(record, kind));
  const last = page[PAGE - 1];
  return last ? [...records, ...(await recordsAfter(kind, serialOf(last.id)))] : records;
}

/** What the next gazette is drafted from. */
export async function readHistory(war: War): Promise<History> {
  const [entries, turns, battles, postings] = await Promise.all([
    recordsAfter('entry', lastSerial(war)),
    recordsAfter('turnReport', lastSerial(war)),
    historyIndex.read((index) => index.all('report')),
    historyIndex.read((index) => findPostings(index, {})),
  ]);
  return { entries, turns, battles, postings };
}

export async function readGazette(id: Id<'gazette'>): Promise<Printout> {
  const gazette = await readRecord('gazette', id);
  return gazettePrintout(gazette, gazette.map ? mapBlockOf(await readRecord('gazetteMap', gazette.map)) : undefined);
}

async function readRecord<K extends HistoryKind>(kind: K, id: Id<K>): Promise<RecordOf<K>> {
  const [record] = unwrap(await host.call('history.records', { ids: [id] }));
  return record && isKind(record, kind)
    ? record
    : refuse('That gazette is not in this campaign. It may have been undone');
}
