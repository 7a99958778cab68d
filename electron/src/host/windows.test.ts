import { copyFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CAMPAIGN_REQUESTS } from '@warledger/shared/6-app/host/contract';
import { describe, expect, it } from 'vitest';
import { Hosted } from '../testing/hosted';
import { scratchFolder } from '../testing/scratch';

const ORDERS = { key: 'battle:1 orders', json: '"hold"' };

async function playing() {
  const library = scratchFolder();
  const app = new Hosted(library);
  return { library, app, first: await app.create() };
}

describe('a window that is behind', () => {
  it('is refused whatever it asks about its campaign once another is open, even a copy of the file', async () => {
    const { library, app, first } = await playing();
    const twin = join(library, 'Twin.warledger');
    copyFileSync(first.path, twin);
    await app.call('library.open', { path: twin });
    const anything = {
      base64: 'AAAA',
      hash: '0'.repeat(64),
      name: 'campaign.rename',
      input: {},
      week: 1,
      page: 0,
      ids: [],
      kind: 'entry',
      afterSerial: 0,
      limit: 1,
      edits: [],
      to: 0,
    };
    for (const name of Object.keys(CAMPAIGN_REQUESTS)) {
      const from = name === 'unsent.edit' ? '' : 0;
      await expect(app.call(name, { ...anything, from, campaign: first }), name).rejects.toThrow(
        'Another campaign has been opened',
      );
      await expect(app.call(name, { ...anything, from, campaign: undefined }), name).rejects.toMatchObject({
        failure: { field: 'campaign' },
      });
    }
  });

  it('is told of each opening and change, and whether it was done, undone or redone', async () => {
    const { app, first } = await playing();
    await app.act('campaign.rename', { name: 'Second' });
    await app.call('campaign.undo');
    await app.call('campaign.redo');
    await app.call('campaign.close');
    const told = app.news.map(({ type, update }) => (update ? `${update.how} ${update.label}` : type));
    const changes = ['did', 'undid', 'redid'].map((how) => `${how} Rename the campaign Second`);
    expect(told).toEqual(['switched', ...changes, 'switched']);
    expect(app.news[1]).toMatchObject({ campaign: { path: first.path }, update: { previous: first.revision } });
  });
});

describe('unsent work', () => {
  it('outlasts a restart, stays with its campaign, and is safe to delete', async () => {
    const { library, app, first } = await playing();
    await app.call('unsent.edit', { edits: [ORDERS], from: 'tab' });
    expect(await new Hosted(library).call('campaign.current')).toMatchObject({
      unsent: [ORDERS],
      revision: first.revision,
    });
    expect((await app.create()).unsent).toEqual([]);
    rmSync(join(library, 'Unplayed'), { recursive: true });
    expect((await app.call('library.open', first)).unsent).toEqual([]);
  });

  it('goes along when play goes on in a copy', async () => {
    const { app } = await playing();
    await app.call('unsent.edit', { edits: [ORDERS], from: 'tab' });
    expect((await app.call('campaign.copy')).unsent).toEqual([ORDERS]);
    expect((await app.call('campaign.reload')).unsent).toEqual([ORDERS]);
  });
});

it('keeps the GM’s preferences through a restart', async () => {
  const { library, app } = await playing();
  expect(await app.call('preferences.read')).toEqual({ typeDice: false });
  await app.call('preferences.write', { typeDice: true, paper: 'A4' });
  expect(await new Hosted(library).call('preferences.read')).toEqual({ typeDice: true, paper: 'A4' });
});

it('gives every copy, branch and restored backup a name of its own', async () => {
  const { app, first } = await playing();
  await app.act('time.advance', { from: 0, defaults: true });
  const [backup] = await app.call('backups.list');
  expect(backup.file).toBe(first.path);
  const made = [];
  for (const name of ['campaign.copy', 'library.branch', 'backups.restore'].flatMap((each) => [each, each])) {
    await app.call('library.open', first);
    const { path } = await app.call(name, { ...backup, week: 1 });
    expect(basename(path, '.warledger')).toBe((await app.war()).settings.name);
    made.push(basename(path, '.warledger'));
  }
  expect(made).toEqual([
    'First (copy)',
    'First (copy 2)',
    'First, from week 1',
    'First, from week 1 (again)',
    'First (restored)',
    'First (restored 2)',
  ]);
});
