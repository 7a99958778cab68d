import 'fake-indexeddb/auto';
import { Draft } from '@warledger/shared/3-war/campaign/draft';
import { CLOCK } from '@warledger/shared/3-war/campaign/settings';
import { post } from '@warledger/shared/3-war/treasury/post';
import { bundlePage } from '@warledger/shared/5-papers/history/bundles';
import { Playthrough } from '@warledger/shared/6-app/registry/playthrough';
import { Dexie } from 'dexie';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { findEntries } from './chronicle';
import { DATABASE_NAME, MOST_CAMPAIGNS } from './database';
import { HistoryIndex } from './history-index';
import { findLedger, rowsBetween, wholeLedger } from './ledger';

const polity = 'polity:1';
const opened = [];
afterEach(async () => {
  for (const index of opened) index.open(null);
  await Promise.all(opened.splice(0).map((index) => index.db.delete()));
});

/** Each week: 5 BP in, then 2 BP to the Pikes and 1 to the Épées. */
function campaign(weeks, path = 'war.warledger') {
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
      // As in a busy war, so that a few weeks fill several bundles.
      for (let other = 0; other < 150; other++) war.newId('unit');
    });
  }
  const { war } = play;
  let revision = 0;
  const host = {
    page: vi.fn(async ({ kind, page }) => bundlePage(war, kind, page)),
    place: () => ({ path, campaignId: 'test', revision: `${revision}` }),
    store(change) {
      return { reverse: war.apply(change), update: { previous: `${revision}`, revision: `${++revision}`, change } };
    },
    spend(amount) {
      const draft = new Draft(war);
      post(draft, polity, [{ category: 'expense', label: 'Feast', amount: -amount }]);
      return host.store(draft.finish());
    },
    note(day, text) {
      const draft = new Draft(war);
      draft.add('entry', { day, topic: 'note', text, about: [] });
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
  const rows = await index.read((held) => wholeLedger(held, { polity }));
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
    ['loses its lines', (db) => db.texts.delete(['war.warledger', 'lines', 0])],
    ['holds nonsense', (db) => db.texts.update(['war.warledger', 'posting', 0], { text: '[{' })],
  ])('mends itself when it %s in mid-session', async (_, damage) => {
    const index = campaign(3).index();
    await totalOf(index);
    await damage(index.db);
    expect(await totalOf(index)).toBe(26);
  });

  it('mends itself when rows went missing between sessions', async () => {
    const host = campaign(3);
    const index = host.index();
    await totalOf(index);
    await index.db.covers.delete(['war.warledger', 'posting', 0]);
    expect(await totalOf(host.index())).toBe(26);
  });

  it('replaces a database of the same name that has another shape', async () => {
    const other = new Dexie(DATABASE_NAME);
    other.version(7).stores({ covers: 'name', watermarks: '++n' });
    await other.table('covers').put({ name: 'stray' });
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

describe('the indexes of several campaigns', () => {
  /** One window, and a way to turn it to a campaign, which says whether that had to be read. */
  function tab() {
    let shown = null;
    const index = new HistoryIndex((page) => shown.page(page));
    opened.push(index);
    const visit = async (host) => {
      shown = host;
      host.page.mockClear();
      index.open(host.place());
      return { total: await totalOf(index), read: host.page.mock.calls.length > 0 };
    };
    return { index, visit };
  }

  it('are each built once, even for two files with the same id and revision', async () => {
    const { visit } = tab();
    const [original, copy] = [campaign(2, 'war'), campaign(3, 'war copy')];
    expect(await visit(original)).toEqual({ total: 24, read: true });
    expect(await visit(copy)).toEqual({ total: 26, read: true });
    expect(await visit(original)).toEqual({ total: 24, read: false });
    expect(await visit(copy)).toEqual({ total: 26, read: false });
  });

  it('are thrown away one at a time: when its file has changed, cannot be read, or is removed', async () => {
    const { index, visit } = tab();
    const [kept, other] = [campaign(1, 'kept'), campaign(2, 'other')];
    await visit(kept);
    await visit(other);
    other.spend(4);
    other.page.mockRejectedValueOnce(new Error('Another campaign is open'));
    expect(await visit(other)).toEqual({ total: 20, read: true });
    expect(await visit(kept)).toEqual({ total: 22, read: false });
    await index.forget('other');
    const keys = [...(await index.db.texts.toCollection().keys()), ...(await index.db.covers.toCollection().keys())];
    expect(new Set(keys.map(([path]) => path))).toEqual(new Set(['kept']));
  });

  it('are limited in number, and the one opened longest ago gives way', async () => {
    const { visit } = tab();
    const hosts = Array.from({ length: MOST_CAMPAIGNS }, (_, number) => campaign(1, `war ${number}`));
    for (const host of [...hosts, hosts[0], campaign(1, 'one more')]) await visit(host);
    expect((await visit(hosts[0])).read).toBe(false);
    expect((await visit(hosts[2])).read).toBe(false);
    expect((await visit(hosts[1])).read).toBe(true);
  });
});

describe('the ledger', () => {
  it('gives any window of rows, newest first, with the balance after each', async () => {
    const rows = await campaign(3)
      .index()
      .read(async (index) => rowsBetween(index, await findLedger(index, { polity }), 2, 5));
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
    const { count, moneyIn, moneyOut } = await index.read((held) => findLedger(held, { polity, ...filter }));
    expect([count, moneyIn, moneyOut]).toEqual(expected);
    expect(await index.read((held) => wholeLedger(held, { polity, ...filter }))).toHaveLength(count);
  });
});

describe('the chronicle', () => {
  it('puts a note that is dated in the past among the entries of its day', async () => {
    const host = campaign(30);
    const index = host.index();
    index.follow(host.note(7, 'Remembered late.').update);
    const texts = async (filter, limit) =>
      (await index.read((held) => findEntries(held, filter, limit))).map(({ text }) => text);
    expect(await texts({}, 1)).toEqual(['Week 30 closed.']);
    expect(await texts({ toWeek: 3 }, 3)).toEqual(['Week 3 closed.', 'Remembered late.', 'Week 2 closed.']);
    expect(await texts({ search: 'e' }, 29)).toEqual([
      ...Array.from({ length: 28 }, (_, back) => `Week ${30 - back} closed.`),
      'Remembered late.',
    ]);
  });

  it.each([
    [{}, 2, [12, 11]],
    [{ search: 'closed 1' }, 9, [12, 11, 10, 1]],
    [{ search: 'week 2' }, 2, [12, 2]],
    [{ about: [polity], fromWeek: 4, toWeek: 8 }, 9, [7, 5]],
    [{ fromWeek: 3, toWeek: 4 }, undefined, [4, 3]],
    [{ topics: ['note'] }, 9, []],
  ])('finds %j', async (filter, limit, weeks) => {
    const entries = await campaign(12)
      .index()
      .read((held) => findEntries(held, filter, limit));
    expect(entries.map((entry) => entry.text)).toEqual(weeks.map((week) => `Week ${week} closed.`));
  });
});
