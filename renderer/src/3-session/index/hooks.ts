import type { Id } from '@warledger/shared/1-core/values/ids';
import { weekOf } from '@warledger/shared/3-war/calendar/dates';
import type { ChronicleEntry } from '@warledger/shared/3-war/campaign/chronicle';
import type { LedgerRow } from '@warledger/shared/3-war/treasury/ledger';
import type { BattleSummary, Belligerent } from '@warledger/shared/5-papers/history/battles';
import { type TreasuryWeek, treasuryWeeks } from '@warledger/shared/5-papers/history/weeks';
import { useMemo } from 'react';
import { useSession } from '../mirror/session';
import { findBattles, latestBattles } from './battles';
import { type ChronicleFilter, findEntries } from './chronicle';
import { findLedger, findPostings, type Ledger, type LedgerFilter, rowsBetween, wholeLedger } from './ledger';
import { historyIndex, useIndexed } from './live-index';

/** Rows are fetched by the hundred, so that scrolling seldom has to ask. */
const STRIDE = 100;

export function useLedger(filter: LedgerFilter): Ledger | undefined {
  return useIndexed('posting', (index) => findLedger(index, filter), [JSON.stringify(filter)]);
}

/** For a virtual list that shows rows `first` to `last`, newest first. A row is undefined until it has been read. */
export function useLedgerRows(
  ledger: Ledger | undefined,
  first: number,
  last: number,
): (row: number) => LedgerRow | undefined {
  const from = Math.max(0, Math.floor(first / STRIDE) - 1) * STRIDE;
  const to = (Math.ceil(last / STRIDE) + 1) * STRIDE;
  const held = useIndexed(
    'posting',
    async (index) => ({ from, rows: ledger ? await rowsBetween(index, ledger, from, to) : [] }),
    [ledger, from, to],
  );
  return (row) => held?.rows[row - held.from];
}

/** Every row that passes the filter, oldest first. */
export function allLedgerRows(filter: LedgerFilter): Promise<LedgerRow[]> {
  return historyIndex.read((index) => wholeLedger(index, filter));
}

/** Each polity's weeks from that one on. The last is the week under way. */
export function useTreasuryWeeks(fromWeek: number): Map<Id<'polity'>, TreasuryWeek[]> | undefined {
  const week = useSession(({ war }) => weekOf(war.day));
  const postings = useIndexed('posting', (index) => findPostings(index, { fromWeek }), [fromWeek]);
  return useMemo(() => postings && treasuryWeeks(postings, week), [postings, week]);
}

/** The newest entries that pass the filter. */
export function useChronicle(filter: ChronicleFilter, limit: number): ChronicleEntry[] | undefined {
  return useIndexed('entry', (index) => findEntries(index, filter, limit), [JSON.stringify(filter), limit]);
}

/** Past battles, oldest first, from that week on. */
export function useBattles(fromWeek = 1): BattleSummary[] | undefined {
  return useIndexed('report', async (index) => (await findBattles(index, { fromWeek })).sort((a, b) => a.day - b.day), [
    fromWeek,
  ]);
}

/** Newest first. */
export function useLatestBattles(count: number): BattleSummary[] | undefined {
  return useIndexed('report', (index) => latestBattles(index, count), [count]);
}

/** The battles of one unit or commander, oldest first. */
export function useBattlesOf(fighter: Belligerent): BattleSummary[] | undefined {
  return useIndexed('report', (index) => findBattles(index, { about: fighter }), [fighter]);
}
