import { createHash } from 'node:crypto';
import sync from 'node:fs';
import { join } from 'node:path';
import { MAX_ATTACHMENT_BYTES } from '@warledger/shared/6-app/journal/attachments';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Hosted } from '../testing/hosted';
import { scratchFolder } from '../testing/scratch';

const image = (words) => Buffer.from(`\x89PNG\r\n${words}`.repeat(50), 'latin1').toString('base64');
const [OLD, NEW, UNUSED] = ['an old map', 'a new map', 'never used'].map(image);
const hashOf = (base64) => createHash('sha256').update(Buffer.from(base64, 'base64')).digest('hex');
const textOf = (path) => sync.readFileSync(path, 'utf8');
const heldBy = (text) => [OLD, NEW, UNUSED].filter((base64) => text.includes(base64));
const read = async (app, base64) =>
  Buffer.from(await app.call('attachment.read', { hash: hashOf(base64) })).toString('base64');
const spoil = (path, base64) => sync.writeFileSync(path, textOf(path).replace(base64, `A${base64.slice(1)}`));

afterEach(() => vi.restoreAllMocks());

const mapOn = (attachment) => ({
  grid: { top: 'flat', offset: 'even', columns: 2, rows: 2 },
  image: { attachment, type: 'image/png', width: 70, height: 90, fit: { x: 0, y: 0, scaleX: 20, scaleY: 20 } },
});

async function use(app, base64, action = 'map.refit') {
  await app.act(action, mapOn((await app.call('attachment.add', { base64 })).hash));
}

/** The old map was in use as week 1 closed, and the new one is today. */
async function mapped(files) {
  const library = scratchFolder();
  const app = new Hosted(library, undefined, files);
  const { path } = await app.create();
  await use(app, OLD, 'map.create');
  await app.act('time.advance', { from: 0, defaults: true });
  await app.call('attachment.add', { base64: UNUSED });
  await use(app, NEW);
  await app.host.close();
  return { library, app, path };
}

describe('an attachment', () => {
  it('can be read in parts, of which the last is short', async () => {
    const app = new Hosted(scratchFolder());
    await app.create();
    const bytes = Buffer.from(Array.from({ length: 200_000 }, (_, index) => index % 251));
    const { hash } = await app.call('attachment.add', { base64: bytes.toString('base64') });
    for (const from of [0, 100_000, 200_000]) {
      const part = await app.call('attachment.read', { hash, from, length: 100_000 });
      expect(Buffer.from(part).toString('base64')).toBe(bytes.subarray(from, from + 100_000).toString('base64'));
    }
  });

  it('is named by its hash, written once, and read back after a restart', async () => {
    const { library, app, path } = await mapped();
    const before = textOf(path);
    expect(await app.call('attachment.add', { base64: NEW })).toEqual({ hash: hashOf(NEW) });
    expect(textOf(path)).toBe(before);
    const restarted = new Hosted(library);
    await restarted.call('campaign.current');
    expect(await read(restarted, NEW)).toBe(NEW);
  });

  it('is no step of Undo, and is neither sent to a window nor parsed at opening', async () => {
    const { app, path } = await mapped();
    await app.call('campaign.undo');
    await app.call('attachment.add', { base64: image('another') });
    const parse = vi.spyOn(JSON, 'parse');
    const opened = await app.call('library.open', { path });
    expect(heldBy(parse.mock.calls.join())).toEqual([]);
    expect(opened).toMatchObject({ undo: 'Close week 1', redo: 'Change the map’s image' });
    expect(heldBy(JSON.stringify([opened, app.news]))).toEqual([]);
  });

  it('is still there for Undo and Redo after it is replaced or removed, and after a restart', async () => {
    const { app, path } = await mapped();
    await app.call('library.open', { path });
    await app.act('map.removeImage', {});
    expect(heldBy((await app.call('campaign.export')).text)).toEqual([]);
    await app.call('campaign.reload');
    await app.call('campaign.undo');
    await app.call('campaign.undo');
    expect(heldBy((await app.call('campaign.export')).text)).toEqual([OLD]);
    await app.call('campaign.redo');
    expect(heldBy((await app.call('campaign.export')).text)).toEqual([NEW]);
  });

  it.each([
    ['campaign.copy', {}, [OLD, NEW]],
    ['library.branch', { week: 1 }, [OLD]],
    ['campaign.newVolume', {}, [NEW]],
  ])('goes with %s only if a record there names it', async (request, payload, held) => {
    const { app } = await mapped();
    const { path, notices } = await app.call(request, payload);
    expect([heldBy(textOf(path)), notices]).toEqual([held, []]);
    expect(await read(app, held[0])).toBe(held[0]);
  });

  it('goes into an export unless it has been replaced, and in again by an import', async () => {
    const { app, path } = await mapped();
    const exported = await app.call('campaign.export');
    expect(heldBy(exported.text)).toEqual([NEW]);
    expect(heldBy(textOf((await app.call('library.import', { file: exported })).path))).toEqual([NEW]);
    const file = { fileName: 'whole', text: textOf(path).replaceAll('\n', ' \r\n') };
    expect(heldBy(textOf((await app.call('library.import', { file })).path))).toEqual([OLD, NEW]);
  });

  it('comes back with a backup, which one copy holds across restarts', async () => {
    const { library, app, path } = await mapped();
    await app.call('library.open', { path });
    await app.act('campaign.rename', { name: 'Second' });
    const backups = await app.call('backups.list');
    const [{ campaignId, copy }] = backups;
    expect(new Set(backups.map((each) => each.copy)).size).toBe(1);
    expect(textOf(join(library, 'Backups', campaignId, `${copy}.warledger`))).toBe(textOf(path));
    sync.rmSync(path);
    const restored = await app.call('backups.restore', backups.at(-1));
    expect(heldBy(textOf(restored.path))).toEqual([OLD]);
  });

  it('goes into a copy from the backup, when the file has gone', async () => {
    const { app, path } = await mapped();
    sync.rmSync(path);
    expect(heldBy(textOf((await app.call('campaign.copy')).path))).toEqual([OLD, NEW]);
  });

  it('that was torn is set aside, and can be added again', async () => {
    const { library, app, path } = await mapped();
    const last = image('cut off');
    await app.call('attachment.add', { base64: last });
    await app.host.close();
    sync.rmSync(join(library, 'Backups'), { recursive: true });
    sync.truncateSync(path, sync.statSync(path).size - 100);
    expect((await app.call('campaign.reload')).notices).toEqual([expect.stringContaining('cut off')]);
    await expect(read(app, last)).rejects.toThrow('damaged or missing');
    await use(app, last);
    expect((await app.call('campaign.reload')).notices).toEqual([]);
    expect(await read(app, last)).toBe(last);
  });

  it('that is damaged is read from a backup, and is refused by an import', async () => {
    const { app, path } = await mapped();
    spoil(path, NEW);
    expect((await app.call('campaign.reload')).readOnly).toBe(null);
    expect(await read(app, NEW)).toBe(NEW);
    const file = { fileName: 'Sent', text: textOf(path) };
    await expect(app.call('library.import', { file })).rejects.toThrow('An attachment of Sent is damaged');
  });

  it('that is lost costs nothing else, and is mended by adding it again', async () => {
    const { library, app, path } = await mapped();
    spoil(path, NEW);
    sync.rmSync(join(library, 'Backups'), { recursive: true });
    await app.call('campaign.reload');
    await expect(read(app, NEW)).rejects.toThrow('damaged or missing');
    await expect(app.call('campaign.export')).rejects.toThrow('Add it again');
    expect((await app.call('campaign.copy')).notices).toEqual([expect.stringContaining('An attachment was damaged')]);
    await app.act('campaign.rename', { name: 'Played on' });

    await app.call('library.open', { path });
    await app.call('attachment.add', { base64: NEW });
    expect(heldBy((await app.call('campaign.export')).text)).toEqual([NEW]);
  });

  it('that has swallowed the line after it is damage, and not a line to skip', async () => {
    const { app, path } = await mapped();
    sync.writeFileSync(path, textOf(path).replace(`${NEW}"}\n`, `${NEW}"}*`));
    expect((await app.call('campaign.reload')).readOnly).toContain('is damaged at line');
  });

  it('is refused if it is empty, too large, not base64, or named before it is added', async () => {
    const { app, path } = await mapped();
    const before = textOf(path);
    const add = (base64) => app.call('attachment.add', { base64 });
    await expect(add('')).rejects.toThrow('empty');
    await expect(add('AAAA'.repeat(MAX_ATTACHMENT_BYTES / 3 + 1))).rejects.toThrow('60 MB at most');
    await expect(add('not "base64"\n')).rejects.toThrow('not written in base64');
    await expect(app.act('map.refit', mapOn(hashOf('AAAA')))).rejects.toThrow('Add it first');
    expect(textOf(path)).toBe(before);
  });

  it('may not take the room that a new volume needs for play', async () => {
    const { app } = await mapped({ fullAt: 100_000 });
    const adding = app.call('attachment.add', { base64: 'A'.repeat(80_000) });
    await expect(adding).rejects.toMatchObject({ failure: { kind: 'full' } });
  });
});
