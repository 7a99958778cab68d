import * as sync from 'node:fs';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { writeCampaign } from '../testing/campaigns';
import { diskError, fileHandles } from '../testing/faults';
import { Hosted } from '../testing/hosted';
import { scratchFolder } from '../testing/scratch';
import { Backups } from './backups';

afterEach(() => vi.restoreAllMocks());

async function playing() {
  const library = scratchFolder();
  const app = new Hosted(library);
  const { path } = await app.create();
  await app.host.close();
  return { library, app, path, lock: join(library, '.First.warledger.lock') };
}

/** Makes a function of `owner` fail whenever `fails` says so of its first argument. */
function spoil(owner, name, code, fails) {
  const real = owner[name];
  return vi.spyOn(owner, name).mockImplementation(function (...args) {
    return fails(args[0]) ? Promise.reject(diskError(code)) : Reflect.apply(real, this, args);
  });
}

/** True the first time, and every other time, that it is asked of a thing. */
function everyOtherTime() {
  const failed = new Set();
  return (thing) => !failed.delete(thing) && Boolean(failed.add(thing));
}

const rename = (app, name = 'Second') => app.act('campaign.rename', { name });
const namesListed = async (library) =>
  (await new Hosted(library).call('library.list')).map(({ name, problem }) => problem ?? name);

describe('a virus scanner', () => {
  const calls = [
    'access',
    'lstat',
    'mkdir',
    'open',
    'readdir',
    'readFile',
    'realpath',
    'rename',
    'rm',
    'stat',
    'writeFile',
  ];

  it.each([...calls.map((name) => [name, 'EBUSY']), ['open', 'EPERM'], ['access', 'EPERM']])(
    'is waited out at each %s that gives %s',
    async (name, code) => {
      const { library, app, path } = await playing();
      const spy = spoil(fs, name, code, everyOtherTime());
      await rename(app);
      await app.call('campaign.close');
      expect(await app.call('library.open', { path })).toMatchObject({ readOnly: null, notices: [] });
      expect((await rename(app, 'Third')).update.backupFault).toBeUndefined();
      expect((await app.call('backups.list'))[0].name).toBe('Third');
      expect(await namesListed(library)).toEqual(['Third']);
      expect(spy).toHaveBeenCalled();
    },
  );

  it.each(['write', 'sync', 'stat'])(
    'is waited out at an open file’s %s, and the line is stored once',
    async (name) => {
      const { app, path } = await playing();
      vi.spyOn(await fileHandles(), name).mockRejectedValueOnce(diskError('EBUSY'));
      await rename(app);
      expect(sync.readFileSync(path, 'utf8').match(/Rename the campaign/g)).toHaveLength(1);
    },
  );

  it('gives no conflict by touching the file just before it is opened', async () => {
    const { app, path } = await playing();
    spoil(fs, 'open', '', (opened) => opened === path && sync.utimesSync(path, 1, 1));
    expect((await rename(app)).update.label).toBe('Rename the campaign Second');
  });

  it('that holds on is named as the cause, and is not taken for a deleted file', async () => {
    const { app, path } = await playing();
    spoil(fs, 'lstat', 'EBUSY', (each) => each === path);
    await expect(rename(app)).rejects.toMatchObject({
      failure: { kind: 'failed', message: 'Could not save First.warledger: another program is using it' },
    });
  });
});

describe('the lock', () => {
  it('is not held by a claim of our own that could not be withdrawn', async () => {
    const { app, lock } = await playing();
    spoil(fs, 'rm', 'EIO', (path) => path.startsWith(lock));
    await rename(app);
    expect(sync.readdirSync(lock)).toHaveLength(1);
    expect((await rename(app, 'Third')).update.label).toBe('Rename the campaign Third');
  });

  it('is not held by a claim from the future, a subfolder or a stray file', async () => {
    const { app, lock } = await playing();
    for (const name of ['.sync', `${process.ppid}-folder`]) sync.mkdirSync(join(lock, name), { recursive: true });
    for (const name of ['desktop.ini', `${process.ppid}-claim`]) sync.writeFileSync(join(lock, name), '');
    const tomorrow = new Date(Date.now() + 86_400_000);
    sync.utimesSync(join(lock, `${process.ppid}-claim`), tomorrow, tomorrow);
    expect((await rename(app)).update.label).toBe('Rename the campaign Second');
  });
});

describe('the library', () => {
  it('lists a sync folder’s placeholder, which the folder’s listing calls a link', async () => {
    const library = scratchFolder();
    writeCampaign(library);
    vi.spyOn(sync.Dirent.prototype, 'isFile').mockReturnValue(false);
    expect(await namesListed(library)).toEqual(['First']);
  });

  it('does not remember a file as broken because it once could not be read', async () => {
    const library = scratchFolder();
    const path = writeCampaign(library);
    const spy = spoil(fs, 'readFile', 'EIO', (each) => each === path);
    expect(await namesListed(library)).toEqual(['Could not read war.warledger: the disk reported an error']);
    spy.mockRestore();
    expect(await namesListed(library)).toEqual(['First']);
  });

  it('works on a drive that cannot resolve a path', async () => {
    spoil(fs, 'realpath', 'EISDIR', () => true);
    const { library, app } = await playing();
    await rename(app);
    expect(await namesListed(library)).toEqual(['Second']);
  });
});

it('does not call a file replaced when another program saves to it during a reload', async () => {
  const { library, app } = await playing();
  const other = new Hosted(library);
  await other.call('campaign.current');
  vi.spyOn(Backups.prototype, 'copiesOf').mockImplementationOnce(async function (id) {
    await rename(other);
    await other.host.close();
    return this.copiesOf(id);
  });
  expect((await app.call('campaign.reload')).notices).toEqual([]);
});
