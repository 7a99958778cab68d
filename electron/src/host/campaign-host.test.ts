import * as sync from 'node:fs';
import fs from 'node:fs/promises';
import { basename, join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { writeCampaign } from '../testing/campaigns';
import { diskError, fileHandles } from '../testing/faults';
import { Hosted } from '../testing/hosted';
import { scratchFolder } from '../testing/scratch';

afterEach(() => vi.restoreAllMocks());

const nameIn = async (app) => (await app.war()).settings.name;

async function playing(desktop) {
  const library = scratchFolder();
  const app = new Hosted(library, desktop);
  return { library, app, ...(await app.create()) };
}

function desktopChoosing(path) {
  const choose = async () => path;
  const renderPdf = async () => Buffer.from('%PDF');
  return { chooseFile: choose, chooseTarget: choose, renderPdf, opened: vi.fn(), closed: vi.fn() };
}

describe('a host', () => {
  it('finds everything on the next start, undo and redo included', async () => {
    const { library, app } = await playing();
    await app.act('campaign.rename', { name: 'Second' });
    await app.call('campaign.undo');
    const restarted = new Hosted(library);
    expect(await nameIn(restarted)).toBe('First');
    await restarted.call('campaign.redo');
    expect(await nameIn(restarted)).toBe('Second');
  });

  it('starts in the library if that is where the GM left it', async () => {
    const { library, app } = await playing();
    await app.call('campaign.close');
    expect(await new Hosted(library).call('campaign.current')).toBeNull();
  });

  it('does a doubled request once, and nothing for a screen that has fallen behind', async () => {
    const { app, revision, campaignId, path } = await playing();
    const request = { name: 'campaign.rename', input: { name: 'Second' }, revision, campaign: { campaignId, path } };
    const results = await Promise.all([1, 2].map(() => app.host.answer('campaign.act', request)));
    expect(results.map(({ ok }) => ok)).toEqual([true, false]);
    await expect(app.call('campaign.undo', { revision })).rejects.toThrow('has moved on');
  });

  it.each([
    ['constructor', {}],
    [null, {}],
    ['library.open', { path: 7 }],
    ['campaign.act', { name: 'toString', revision: '' }],
    ['backups.restore', { campaignId: '..', copy: '..', length: 1 }],
    ['library.choose', {}],
  ])('refuses the request %j with %j', async (name, payload) => {
    const { app } = await playing();
    expect((await app.host.answer(name, payload)).failure.kind).toBe('refused');
  });

  it('sends the present unasked, and history by the page', async () => {
    const app = new Hosted(scratchFolder());
    const polities = ['A', 'B', 'C'].map((name) => ({ name, treasury: 1 }));
    const { records } = await app.call('library.create', { name: 'Three', polities });
    const idsAfter = async (afterSerial) =>
      (await app.call('history.page', { kind: 'posting', afterSerial, limit: 2 })).map(({ id }) => id);
    expect(records.filter(({ id }) => id.startsWith('posting'))).toEqual([]);
    expect([await idsAfter(0), await idsAfter(4), await idsAfter(6)]).toEqual([
      ['posting:2', 'posting:4'],
      ['posting:6'],
      [],
    ]);
  });

  it('does not show a failed save as done', async () => {
    const { app } = await playing();
    await app.host.close();
    vi.spyOn(await fileHandles(), 'write').mockRejectedValueOnce(diskError('ENOSPC'));
    await expect(app.act('campaign.rename', { name: 'Lost' })).rejects.toThrow('the disk is full');
    expect(await app.call('campaign.current')).toMatchObject({ undo: null });
  });
});

describe('two programs on one file', () => {
  async function parted() {
    const { library, app, path } = await playing();
    await app.act('campaign.rename', { name: 'Mine' });
    await app.host.close();
    await new Hosted(library).act('campaign.rename', { name: 'Theirs' });
    await expect(app.act('campaign.rename', { name: 'Lost' })).rejects.toMatchObject({ failure: { kind: 'conflict' } });
    return { app, path };
  }

  it('can go on after a reload', async () => {
    const { app } = await parted();
    await app.call('campaign.reload');
    expect(await nameIn(app)).toBe('Theirs');
    expect((await app.act('campaign.rename', { name: 'Ours' })).update.undo).toBe('Rename the campaign Ours');
  });

  it('can go on in a copy, which leaves the other’s work alone', async () => {
    const { app, path } = await parted();
    const theirs = sync.readFileSync(path);
    const copy = await app.call('campaign.copy');
    expect([basename(copy.path), await nameIn(app)]).toEqual(['Mine (copy).warledger', 'Mine (copy)']);
    await app.call('campaign.undo');
    expect([await nameIn(app), sync.readFileSync(path)]).toEqual(['First (copy)', theirs]);
  });
});

describe('the library', () => {
  it('gives campaigns of one name files of their own', async () => {
    const { app } = await playing();
    expect(basename((await app.create()).path)).toBe('First 2.warledger');
    expect(basename((await app.create('../Up')).path)).toBe('_Up.warledger');
  });

  it('lists a file that is not a campaign with its fault, and refuses it untouched', async () => {
    const { library, app } = await playing();
    const path = join(library, 'shopping.warledger');
    sync.writeFileSync(path, 'eggs\n');
    const problem = 'shopping.warledger is not a Warledger campaign';
    expect(await app.call('library.list')).toContainEqual(expect.objectContaining({ path, problem }));
    await expect(app.call('library.open', { path })).rejects.toThrow(problem);
    expect([sync.readFileSync(path, 'utf8'), await nameIn(app)]).toEqual(['eggs\n', 'First']);
  });

  it('refuses a file past the limit without reading it', async () => {
    const { library, app } = await playing();
    const path = writeCampaign(library);
    sync.truncateSync(path, 301e6);
    await expect(app.call('library.open', { path })).rejects.toThrow('war.warledger is too large');
  });

  it('reads a file again only when it has changed', async () => {
    const library = scratchFolder();
    const path = writeCampaign(library);
    const readFile = vi.spyOn(fs, 'readFile');
    const listed = async () => (await new Hosted(library).call('library.list')).map(({ name }) => name);
    expect([await listed(), await listed()]).toEqual([['First'], ['First']]);
    expect(readFile.mock.calls.filter(([read]) => read === path)).toHaveLength(1);
    writeCampaign(library, 'Second');
    expect(await listed()).toEqual(['Second']);
  });

  it('does without its own notes when they are broken', async () => {
    const { library, app } = await playing();
    await app.host.close();
    sync.writeFileSync(join(library, '.library.json'), '{"last":');
    expect(await new Hosted(library).call('library.list')).toMatchObject([
      { name: 'First', week: 1, polities: ['Aldmark'] },
    ]);
  });

  it('removes a campaign without deleting it', async () => {
    const { library, app, path } = await playing();
    const bytes = sync.readFileSync(path);
    await app.call('campaign.close');
    await app.call('library.remove', { path });
    expect(await app.call('library.list')).toEqual([]);
    expect(sync.readFileSync(join(library, 'Removed/First.warledger'))).toEqual(bytes);
  });

  it('remembers a file opened elsewhere, for the desktop app alone', async () => {
    const path = writeCampaign(scratchFolder(), 'Elsewhere');
    const desktop = desktopChoosing(path);
    const { library, app } = await playing(desktop);
    await app.call('library.choose');
    expect(desktop.opened).toHaveBeenLastCalledWith(path, 'Elsewhere');
    expect(await nameIn(new Hosted(library, desktop))).toBe('Elsewhere');
    expect(await new Hosted(library).call('campaign.current')).toBeNull();
  });
});

describe('export and import', () => {
  it('give the same campaign, in a file of its own', async () => {
    const app = new Hosted(scratchFolder());
    const sample = await app.call('library.sample');
    const { fileName, text } = await app.call('campaign.export');
    const imported = await app.call('library.import', {
      file: { fileName, text: `\uFEFF${text.replaceAll('\n', '\r\n')}` },
    });
    expect(imported.records).toEqual(sample.records);
    expect(imported.path).not.toBe(sample.path);
    expect(imported.campaignId).not.toBe(sample.campaignId);
  });

  it('add nothing to the library from a file that arrived in part', async () => {
    const { app } = await playing();
    await app.act('campaign.rename', { name: 'Second' });
    const text = sync.readFileSync((await app.call('campaign.current')).path, 'utf8').replace('Second', 'Broken');
    await expect(app.call('library.import', { file: { fileName: 'mail.warledger', text } })).rejects.toThrow(
      'mail.warledger is damaged at line 3',
    );
    expect(await app.call('library.list')).toHaveLength(1);
  });

  it('never write over the open campaign', async () => {
    const path = writeCampaign(scratchFolder(), 'Second');
    const bytes = sync.readFileSync(path);
    const { app } = await playing(desktopChoosing(path));
    await app.call('library.choose');
    await expect(app.call('campaign.export')).rejects.toThrow('is the open campaign’s own file');
    expect(sync.readFileSync(path)).toEqual(bytes);
  });

  it('write where the dialog says, and nothing if it is cancelled', async () => {
    const path = join(scratchFolder(), 'report.pdf');
    const [chosen, cancelled] = [await playing(desktopChoosing(path)), await playing(desktopChoosing(null))];
    expect(await cancelled.app.call('campaign.export')).toEqual({ kind: 'cancelled' });
    expect(await cancelled.app.call('library.import')).toBeNull();
    expect(await chosen.app.call('file.savePdf', { fileName: 'Report.pdf' })).toEqual({ kind: 'saved', path });
    expect(sync.readFileSync(path, 'utf8')).toBe('%PDF');
  });
});
