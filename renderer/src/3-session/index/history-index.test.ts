import 'fake-indexeddb/auto';
import { serialOf } from '@warledger/shared/1-core/values/ids';
import { Draft } from '@warledger/shared/3-war/campaign/draft';
import { CLOCK } from '@warledger/shared/3-war/campaign/settings';
import { post } from '@warledger/shared/3-war/treasury/post';
import { Playthrough } from '@warledger/shared/6-app/registry/playthrough';
import { Dexie } from 'dexie';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { findEntries } from './chronicle';
import { DATABASE_NAME } from './database';
import { HistoryIndex } from './history-index';
import { findLedger, rowsBetween, wholeLedger } from './ledger';

const polity = 'polity:1';
const opened = [];
afterEach(async () => {
  for (const index of opened) index.open(null);
  await Promise.all(opened.splice(0).map((index) => index.db.delete()));
});

/** Each week: 5 BP in, then 2 BP to the Pikes and 1 to the Épées. */
function campaign(weeks) {
  const play = new Playthrough({ name: 'Test', polities: [{ name: 'Aldmark', treasury: 20 }] });
  for (let week = 1; week <= weeks; week++) {
    play.arrange('Week', (war) => {
      post(war, polity, [
        { category: 'income', label: 'Rents', amount: 5 },
        { category: 'consumption', label: 'Pikes', amount: -2, unit: 'unit:900' },
        { category: 'consumption', label: 'Épées', amount: -1, unit: 'unit:901' },
      ]);
      war.chronicle('upkeep', `Week ${week} closed.`, week % 2 ? [polity] : []);
      war.patch(CLOCK, { day: week * 7 });
    });
  }
  const { war } = play;
  let revision = 0;
  const host = {
    page: vi.fn(async ({ kind, afterSerial, limit }) =>
      war
        .all(kind)
        .filter(({ id }) => serialOf(id) > afterSerial)
        .slice(0, limit),
    ),
    place: () => ({ campaignId: 'test', revision: `${revision}` }),
    store(change) {
      return { reverse: war.apply(change), update: { previous: `${revision}`, revision: `${++revision}`, change } };
    },
    spend(amount) {
      const draft = new Draft(war);
      post(draft, polity, [{ category: 'expense', label: 'Feast', amount: -amount }]);
      return host.store(draft.finish());
    },
    index() {
      const index = new HistoryIndex(host.page);
      opened.push(index);
      index.open(host.place());
      return index;
    },
  };
  return host;
}

const totalOf = async (index) => {
  const rows = await index.read((db) => wholeLedger(db, { polity }));
  return rows.reduce((sum, row) => sum + row.amount, 0);
};

describe('the index', () => {
  it('fills over several pages, and is not filled again while its watermark holds', async () => {
    const host = campaign(130);
    expect(await totalOf(host.index())).toBe(20 + 130 * 2);
    host.page.mockClear();
    expect(await totalOf(host.index())).toBe(280);
    expect(host.page).not.toHaveBeenCalled();
  });

  it('follows an action and its undo, and keeps its watermark true', async () => {
    const host = campaign(2);
    const index = host.index();
    await totalOf(index);
    host.page.mockClear();
    const { update, reverse } = host.spend(7);
    index.follow(update);
    expect(await totalOf(index)).toBe(17);
    index.follow(host.store(reverse).update);
    expect(await totalOf(index)).toBe(24);
    expect(await totalOf(host.index())).toBe(24);
    expect(host.page).not.toHaveBeenCalled();
  });

  it('takes in what is played and undone while it fills', async () => {
    const host = campaign(200);
    const first = host.spend(100);
    const index = host.index();
    await vi.waitUntil(() => host.page.mock.calls.length > 0, { interval: 1, timeout: 60_000 });
    index.follow(host.store(first.reverse).update);
    index.follow(host.spend(3).update);
    expect(await totalOf(index)).toBe(417);
  });

  it('is shared by two tabs that open together and each follow every change', async () => {
    const host = campaign(40);
    const tabs = [host.index(), host.index()];
    await Promise.all(tabs.map(totalOf));
    host.page.mockClear();
    const updates = [host.spend(1).update, host.spend(2).update];
    for (const tab of tabs) {
      for (const update of updates) tab.follow(update);
      expect(await totalOf(tab)).toBe(20 + 40 * 2 - 3);
    }
    expect(host.page).not.toHaveBeenCalled();
  });

  it('is built anew when it has missed a change', async () => {
    const host = campaign(2);
    const index = host.index();
    await totalOf(index);
    host.spend(1);
    index.follow(host.spend(2).update);
    expect(await totalOf(index)).toBe(21);
  });

  it.each([
    ['is deleted', () => Dexie.delete(DATABASE_NAME)],
    ['loses its lines', (db) => db.lines.clear()],
    ['holds nonsense', (db) => db.posting.update(2, { flows: null })],
  ])('mends itself when it %s in mid-session', async (_, damage) => {
    const index = campaign(3).index();
    await totalOf(index);
    await damage(index.db);
    expect(await totalOf(index)).toBe(26);
  });

  it('mends itself when rows went missing between sessions', async () => {
    const host = campaign(3);
    const index = host.index();
    await index.read((db) => db.posting.delete(2));
    expect(await totalOf(host.index())).toBe(26);
  });

  it('replaces a database of the same name that has another shape', async () => {
    const other = new Dexie(DATABASE_NAME);
    other.version(7).stores({ posting: 'name', watermark: '++n' });
    await other.table('posting').put({ name: 'stray' });
    other.close();
    expect(await totalOf(campaign(3).index())).toBe(26);
  });

  it('names the cause when it cannot be built, and does not try for ever', async () => {
    const host = campaign(1);
    host.page.mockRejectedValue(new Error('The disk is gone'));
    await expect(totalOf(host.index())).rejects.toThrow('The history cannot be read: The disk is gone');
    expect(host.page).toHaveBeenCalledTimes(2);
  });
});

describe('the ledger', () => {
  it('gives any window of rows, newest first, with the balance after each', async () => {
    const rows = await campaign(3)
      .index()
      .read(async (db) => rowsBetween(db, await findLedger(db, { polity }), 2, 5));
    expect(rows.map(({ label, balance }) => [label, balance])).toEqual([
      ['Rents', 29],
      ['Épées', 24],
      ['Pikes', 25],
    ]);
  });

  it.each([
    [{}, [10, 35, 9]],
    [{ categories: ['consumption'] }, [6, 0, 9]],
    [{ unit: 'unit:900' }, [3, 0, 6]],
    [{ search: 'EPEE' }, [3, 0, 3]],
    [{ fromWeek: 2, toWeek: 2 }, [3, 5, 3]],
  ])('counts and sums the rows of %j', async (filter, expected) => {
    const index = campaign(3).index();
    const { count, moneyIn, moneyOut } = await index.read((db) => findLedger(db, { polity, ...filter }));
    expect([count, moneyIn, moneyOut]).toEqual(expected);
    expect(await index.read((db) => wholeLedger(db, { polity, ...filter }))).toHaveLength(count);
  });
});

describe('the chronicle', () => {
  it.each([
    [{}, 2, [12, 11]],
    [{ search: 'closed 1' }, 9, [12, 11, 10, 1]],
    [{ search: 'week 2' }, 2, [12, 2]],
    [{ about: polity, fromWeek: 4, toWeek: 8 }, 9, [7, 5]],
    [{ fromWeek: 3, toWeek: 4 }, undefined, [4, 3]],
    [{ topics: ['note'] }, 9, []],
  ])('finds %j', async (filter, limit, weeks) => {
    const entries = await campaign(12)
      .index()
      .read((db) => findEntries(db, filter, limit));
    expect(entries.map((entry) => entry.text)).toEqual(weeks.map((week) => `Week ${week} closed.`));
  });
});
