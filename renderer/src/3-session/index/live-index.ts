import { unwrap } from '@warledger/shared/1-core/values/result';
import type { IndexedKind } from '@warledger/shared/5-papers/history/bundles';
import { useLiveQuery } from 'dexie-react-hooks';
import { useStore } from 'zustand';
import { host } from '../../1-base/host/host';
import { onUpdate, useSession } from '../mirror/session';
import { HistoryIndex, type Query } from './history-index';

/** The index of whichever campaign is open. */
export const historyIndex = new HistoryIndex(async (page) => unwrap(await host.call('history.bundles', page)));

useSession.subscribe(({ file, war }, before) => {
  const another = war.campaign !== before.war.campaign || !file !== !before.file;
  if (another) historyIndex.open(file);
});
onUpdate((update) => historyIndex.follow(update));

/** A query's answer, kept up to date. Undefined until the rows of its kind have been indexed. */
export function useIndexed<T>(kind: IndexedKind, query: Query<T>, deps: unknown[]): T | undefined {
  const ready = useStore(historyIndex.status, (status) => status.ready.includes(kind));
  const answer = useLiveQuery(async () => (ready ? historyIndex.attempt(query) : undefined), [ready, ...deps]);
  return ready ? answer?.value : undefined;
}
