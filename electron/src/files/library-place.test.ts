import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Hosted } from '../testing/hosted';
import { scratchFolder } from '../testing/scratch';
import { findLibrary, MovablePlace } from './library-place';

function computer() {
  const home = scratchFolder();
  const chosen = join(home, 'Wars');
  const desktop = { chooseFolder: async () => chosen, opened: vi.fn(), closed: vi.fn() };
  async function start(documents, shell = desktop) {
    const place = new MovablePlace(join(home, 'settings/library.json'), home, documents && join(home, documents));
    await place.noted;
    return new Hosted(place, shell ?? undefined);
  }
  return { home, chosen, start };
}

const namesIn = async (app) => (await app.call('library.list')).map(({ name }) => name).sort();

it('follows a redirected Documents folder, and still finds what is in the old place', async () => {
  const { home, start } = computer();
  const before = await start();
  const old = await before.create('Old');
  await before.host.close();
  expect(dirname(old.path)).toBe(join(home, 'Documents/Warledger'));

  const app = await start('OneDrive');
  expect((await app.call('campaign.current')).path).toBe(old.path);
  expect(dirname((await app.create('New')).path)).toBe(join(home, 'OneDrive/Warledger'));
  expect(await namesIn(app)).toEqual(['New', 'Old']);
  expect(await app.call('library.remove', old)).toBe(join(home, 'Documents/Warledger/Removed/Old.warledger'));
});

it('restores a backup from the old place, on the browser host too', async () => {
  const { home, start } = computer();
  const before = await start();
  const old = await before.create('Old');
  await before.call('campaign.close');
  rmSync(old.path);
  await start('OneDrive');

  const browser = await start(undefined, null);
  const restored = await browser.call('backups.restore', (await browser.call('backups.list'))[0]);
  expect(restored.path).toBe(join(home, 'OneDrive/Warledger/Old (restored).warledger'));
});

it('keeps to the folder that the GM chose, and lists the earlier one’s campaigns', async () => {
  const { chosen, start } = computer();
  const app = await start('OneDrive');
  await app.create('Old');
  await app.call('campaign.close');
  expect(await app.call('library.chooseFolder')).toEqual({ path: chosen, fixed: null });

  const restarted = await start('Elsewhere');
  expect(dirname((await restarted.create('New')).path)).toBe(chosen);
  expect(await namesIn(restarted)).toEqual(['New', 'Old']);
});

it('says why its folder cannot be used, and lets the GM choose another', async () => {
  const { home, start } = computer();
  writeFileSync(join(home, 'Gone'), '');
  const app = await start('Gone');
  await expect(app.call('library.list')).rejects.toThrow('Could not use the library folder');
  await app.call('library.chooseFolder');
  expect(await namesIn(app)).toEqual([]);
});

it('is the one folder that WARLEDGER_LIBRARY names', async () => {
  const folder = scratchFolder();
  vi.stubEnv('WARLEDGER_LIBRARY', folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const place = findLibrary(scratchFolder());
  expect(place.folders).toEqual([folder]);
  await expect(new Hosted(place, {}).call('library.chooseFolder')).rejects.toThrow('WARLEDGER_LIBRARY');
});
