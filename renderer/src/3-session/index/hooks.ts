import type { Id } from '@warledger/shared/1-core/values/ids';
import { weekOf } from '@warledger/shared/3-war/calendar/dates';
import type { ChronicleEntry } from '@warledger/shared/3-war/campaign/chronicle';
import type { LedgerRow } from '@warledger/shared/3-war/treasury/ledger';
import type { BattleSummary, Fighter } from '@warledger/shared/5-papers/history/battles';
import { firstDayOf } from '@warledger/shared/5-papers/history/span';
import { type TreasuryWeek, treasuryWeeks } from '@warledger/shared/5-papers/history/weeks';
import { useMemo } from 'react';
import { useSession } from '../mirror/session';
import { type ChronicleFilter, findEntries } from './chronicle';
import { findLedger, type Ledger, type LedgerFilter, rowsBetween, wholeLedger } from './ledger';
import { historyIndex, useIndexed } from './live-index';

/** Rows are fetched by the hundred, so that scrolling seldom has to ask. */
const STRIDE = 100;

export function useLedger(filter: LedgerFilter): Ledger | undefined {
  return useIndexed('posting', (db) => findLedger(db, filter), [JSON.stringify(filter)]);
}

/** For a virtual list that shows rows `first` to `last`, newest first. A row is undefined until it has been read. */
export function useLedgerRows(
  ledger: Ledger | undefined,
  first: number,
  last: number,
): (index: number) => LedgerRow | undefined {
  const from = Math.max(0, Math.floor(first / STRIDE) - 1) * STRIDE;
  const to = (Math.ceil(last / STRIDE) + 1) * STRIDE;
  const held = useIndexed(
    'posting',
    async (db) => ({ from, rows: ledger ? await rowsBetween(db, ledger, from, to) : [] }),
    [ledger, from, to],
  );
  return (index) => held?.rows[index - held.from];
}

/** Every row that passes the filter, oldest first. */
export function allLedgerRows(filter: LedgerFilter): Promise<LedgerRow[]> {
  return historyIndex.read((db) => wholeLedger(db, filter));
}

/** Each polity's weeks from that one on. The last is the week under way. */
export function useTreasuryWeeks(fromWeek: number): Map<Id<'polity'>, TreasuryWeek[]> | undefined {
  const week = useSession(({ war }) => weekOf(war.day));
  const postings = useIndexed('posting', (db) => db.posting.where('day').aboveOrEqual(firstDayOf(fromWeek)).toArray(), [
    fromWeek,
  ]);
  return useMemo(() => postings && treasuryWeeks(postings, week), [postings, week]);
}

/** The newest entries that pass the filter. */
export function useChronicle(filter: ChronicleFilter, limit: number): ChronicleEntry[] | undefined {
  return useIndexed('entry', (db) => findEntries(db, filter, limit), [JSON.stringify(filter), limit]);
}

/** Past battles, oldest first, from that week on. */
export function useBattles(fromWeek = 1): BattleSummary[] | undefined {
  return useIndexed('report', (db) => db.report.where('day').aboveOrEqual(firstDayOf(fromWeek)).toArray(), [fromWeek]);
}

/** Newest first. */
export function useLatestBattles(count: number): BattleSummary[] | undefined {
  return useIndexed('report', (db) => db.report.reverse().limit(count).toArray(), [count]);
}

/** The battles of one unit or commander, oldest first. */
export function useBattlesOf(fighter: Fighter): BattleSummary[] | undefined {
  return useIndexed('report', (db) => db.report.where({ fighters: fighter }).toArray(), [fighter]);
}
