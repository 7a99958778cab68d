import { spawnSync } from 'node:child_process';
import * as sync from 'node:fs';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { unwrap } from '@warledger/shared/1-core/values/result';
import { MIGRATIONS, versionAfter } from '@warledger/shared/6-app/journal/migrations/migrations';
import { eachRecord } from '@warledger/shared/6-app/journal/migrations/rewrites';
import { perform } from '@warledger/shared/6-app/registry/perform';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { writeCampaign } from '../testing/campaigns';
import { diskError, fileHandles } from '../testing/faults';
import { contentsOf, scratchFolder } from '../testing/scratch';
import { CampaignFile } from './campaign-file';
import { createFile, replaceFile } from './disk';

afterEach(() => vi.restoreAllMocks());

const load = async (path, migrations) => (await CampaignFile.load(path, { migrations })).file;
const nameOf = (file) => file.journal.war.settings.name;
const rename = (file, name) =>
  file.append(file.journal.lineFor(unwrap(perform(file.journal.war, 'campaign.rename', { name }))));
const conflict = (message) => ({ failure: { kind: 'conflict', message: expect.stringContaining(message) } });

async function opened(...names) {
  const folder = scratchFolder();
  const path = writeCampaign(folder, ...names);
  return { folder, path, file: await load(path) };
}

describe('a file cut short', () => {
  it('opens with every whole line, at whichever byte it was cut, and is not touched by opening', async () => {
    const { path } = await opened('Second', 'Third');
    const whole = sync.readFileSync(path);
    const ends = [...whole.keys()].filter((at) => whole[at] === 0x0a).slice(1);
    for (let length = whole.length; length >= 0; length--) {
      sync.truncateSync(path, length);
      const lines = ends.filter((end) => end <= length).length;
      if (lines === 0) {
        await expect(load(path)).rejects.toThrow(/^war\.warledger /);
      } else {
        const file = await load(path);
        const isTorn = length > ends[lines - 1] + 1;
        expect([nameOf(file), file.notices.length > 0]).toEqual([['First', 'Second', 'Third'][lines - 1], isTorn]);
      }
      expect(sync.statSync(path).size).toBe(length);
    }
  });

  it('has its torn line set aside by the next save', async () => {
    const { path } = await opened('Second', 'Third');
    const cut = sync.readFileSync(path, 'utf8').slice(0, -30);
    sync.writeFileSync(path, cut);
    await rename(await load(path), 'Fourth');
    const file = await load(path);
    expect([nameOf(file), file.journal.seq, file.notices]).toEqual(['Fourth', 3, []]);
    expect(sync.readFileSync(`${path}.torn`, 'utf8')).toBe(cut.split('\n').at(-1));
  });
});

describe('a save that fails', () => {
  const halfThenFull = (handles) => {
    const { write } = handles;
    vi.spyOn(handles, 'write')
      .mockImplementationOnce(function (bytes, offset, length, position) {
        return write.call(this, bytes, offset, length >> 1, position);
      })
      .mockRejectedValueOnce(diskError('ENOSPC'));
  };

  it.each([
    ['the write', (handles) => vi.spyOn(handles, 'write').mockRejectedValueOnce(diskError('EIO')), 'reported an error'],
    ['the sync', (handles) => vi.spyOn(handles, 'sync').mockRejectedValueOnce(diskError('EIO')), 'reported an error'],
    ['half way, on a full disk', halfThenFull, 'is full'],
    ['the lock, on a full disk', () => vi.spyOn(fs, 'mkdir').mockRejectedValueOnce(diskError('ENOSPC')), 'is full'],
  ])('at %s names its cause, changes nothing, and can be tried again', async (_, fail, cause) => {
    const { folder, path, file } = await opened();
    const before = contentsOf(folder);
    fail(await fileHandles());
    await expect(rename(file, 'Lost')).rejects.toThrow(`Could not save war.warledger: the disk ${cause}`);
    expect([nameOf(file), contentsOf(folder)]).toEqual(['First', before]);
    await rename(file, 'Second');
    expect(nameOf(await load(path))).toBe('Second');
  });

  it('and cannot be cleared away is not built upon', async () => {
    const { path, file } = await opened();
    const handles = await fileHandles();
    halfThenFull(handles);
    vi.spyOn(handles, 'truncate').mockRejectedValueOnce(diskError('EIO'));
    await expect(rename(file, 'Lost')).rejects.toThrow('the disk is full');
    await rename(file, 'Second');
    expect(await load(path)).toMatchObject({ damage: null, notices: [], journal: { seq: 2 } });
  });

  it('takes back the whole of a run of saves', async () => {
    const { folder, file } = await opened();
    const before = contentsOf(folder);
    const run = file.allOrNone(async () => {
      await rename(file, 'Second');
      halfThenFull(await fileHandles());
      await rename(file, 'Third');
    });
    await expect(run).rejects.toThrow('the disk is full');
    expect(contentsOf(folder)).toEqual(before);
  });

  it('at the rename leaves the old file and no litter', async () => {
    const { folder, path } = await opened();
    const before = contentsOf(folder);
    vi.spyOn(fs, 'rename').mockRejectedValue(diskError('EIO'));
    await expect(replaceFile(path, 'new')).rejects.toThrow('Could not write war.warledger: the disk reported an error');
    expect(contentsOf(folder)).toEqual(before);
  });

  it('is tried again while another program holds the file for a moment', async () => {
    const { path } = await opened();
    vi.spyOn(fs, 'rename').mockRejectedValueOnce(diskError('EBUSY'));
    await replaceFile(path, 'new');
    expect(sync.readFileSync(path, 'utf8')).toBe('new');
  });

  it('never overwrites, even on a disk without hard links', async () => {
    const path = join(scratchFolder(), 'new');
    vi.spyOn(fs, 'link').mockRejectedValue(diskError('ENOTSUP'));
    expect([await createFile(path, 'first'), await createFile(path, 'second')]).toEqual([true, false]);
    expect(sync.readFileSync(path, 'utf8')).toBe('first');
  });
});

describe('a file that cannot be written', () => {
  it('says that it is read-only, until it is not', async () => {
    const { path, file } = await opened();
    sync.chmodSync(path, 0o444);
    await expect(rename(file, 'Second')).rejects.toThrow('war.warledger is read-only');
    sync.chmodSync(path, 0o644);
    await rename(file, 'Second');
    expect(nameOf(await load(path))).toBe('Second');
  });

  it.each(['Second', 'Third'])('is never overwritten once the line of %s is damaged', async (name) => {
    const { folder, path } = await opened('Second', 'Third');
    sync.writeFileSync(path, sync.readFileSync(path, 'utf8').replace(name, 'Broken'));
    const before = contentsOf(folder);
    await expect(rename(await load(path), 'Fourth')).rejects.toThrow(/is damaged at line [34]/);
    expect(contentsOf(folder)).toEqual(before);
  });
});

describe('a file changed while it is open', () => {
  it.each([
    ['by a rename', replaceFile],
    ['in place', fs.writeFile],
  ])('%s, to other lines of the same size, is left alone', async (_, replace) => {
    const { path, file } = await opened('Mine');
    const theirs = sync.readFileSync(writeCampaign(scratchFolder(), 'Your'));
    await replace(path, theirs);
    // Some disks keep time too coarsely to tell two writes this close apart.
    sync.utimesSync(path, 1, 1);
    await expect(rename(file, 'Lost')).rejects.toMatchObject(conflict('changed by another program'));
    expect(sync.readFileSync(path)).toEqual(theirs);
  });

  it('in the very moment of a save does not count as saved', async () => {
    const { path, file } = await opened();
    const before = sync.readFileSync(path);
    vi.spyOn(await fileHandles(), 'sync').mockImplementationOnce(() => replaceFile(path, before));
    await expect(rename(file, 'Lost')).rejects.toMatchObject(conflict('replaced by another program'));
  });

  it('is not made again if it has been deleted', async () => {
    const { folder, path, file } = await opened();
    sync.rmSync(path);
    await expect(rename(file, 'Lost')).rejects.toMatchObject(conflict('moved or deleted'));
    expect(sync.readdirSync(folder)).toEqual([]);
  });

  it('goes on if it holds the same lines, as after an editor has saved it', async () => {
    const { path, file } = await opened('Second');
    await replaceFile(path, `\uFEFF${sync.readFileSync(path, 'utf8').trimEnd().replaceAll('\n', '\r\n')}`);
    await rename(file, 'Third');
    expect(await load(path)).toMatchObject({ damage: null, notices: [], journal: { seq: 3 } });
  });

  it('lets exactly one of several programs save at once', async () => {
    const { path } = await opened();
    const files = await Promise.all([1, 2, 3, 4].map(() => load(path)));
    const outcomes = await Promise.allSettled(files.map((file, index) => rename(file, `Program ${index}`)));
    const winners = outcomes.flatMap(({ status }, index) => (status === 'fulfilled' ? [`Program ${index}`] : []));
    expect(winners).toEqual([nameOf(await load(path))]);
  });

  it.each([
    ['whose process has ended', () => spawnSync(process.execPath, ['--version']).pid, new Date()],
    ['whose pid has passed to another process', () => process.pid, new Date(0)],
  ])('clears a lock %s', async (_, pid, made) => {
    const { folder, file } = await opened();
    const claim = join(folder, '.war.warledger.lock', `${pid()}-crashed`);
    sync.mkdirSync(join(claim, '..'));
    sync.writeFileSync(claim, '');
    sync.utimesSync(claim, made, made);
    await rename(file, 'Second');
    expect(sync.readdirSync(folder)).toEqual(['war.warledger']);
  });
});

describe('a file of an older format', () => {
  const titled = eachRecord(['polity'], (polity, { after }) => ({
    ...polity,
    name: `${polity.name} of ${after.find('settings:0').name}`,
  }));
  const shouted = eachRecord(['polity'], (polity) => ({ ...polity, name: polity.name.toUpperCase() }));
  const migrations = [...MIGRATIONS, [titled], [shouted]];
  const today = versionAfter(MIGRATIONS);

  it('is read through each migration in turn, with nothing written', async () => {
    const { folder, path } = await opened('Second');
    const before = contentsOf(folder);
    const { journal } = await load(path, migrations);
    expect([journal.header.version, journal.war.get('polity:1').name]).toEqual([today + 2, 'ALDMARK OF FIRST']);
    expect(contentsOf(folder)).toEqual(before);
  });

  it('is rewritten by its first save, beside the original, and is then too new for the old app', async () => {
    const { folder, path } = await opened('Second');
    const original = sync.readFileSync(path);
    await rename(await load(path, migrations), 'Third');
    expect(sync.readFileSync(`${path}.format-${today}`)).toEqual(original);
    const { war } = (await load(path, migrations)).journal;
    expect([war.settings.name, war.get('polity:1').name]).toEqual(['Third', 'ALDMARK OF FIRST']);

    const before = contentsOf(folder);
    await expect(load(path)).rejects.toThrow(`war.warledger was saved by a newer Warledger (format ${today + 2}`);
    expect(contentsOf(folder)).toEqual(before);
  });

  it('stays as it was if the new file cannot take its place', async () => {
    const { path } = await opened('Second');
    const original = sync.readFileSync(path);
    vi.spyOn(fs, 'rename').mockRejectedValue(diskError('ENOSPC'));
    await expect(rename(await load(path, migrations), 'Third')).rejects.toThrow('the disk is full');
    expect(sync.readFileSync(path)).toEqual(original);
  });
});
