import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { downloadElectron } from './download-electron';
import { findElectron } from './find-electron';

const desktop = { env: { DISPLAY: ':0' }, platform: 'linux', getuid: () => 1000 };
const UNPACK = "require('fs').mkdirSync(__dirname + '/dist');";

/** An app beside a stand-in for the electron package, whose installer is the given script and whose binary is Node. */
function appWith(installer, binary = process.execPath) {
  const app = mkdtempSync(join(tmpdir(), 'warledger-'));
  onTestFinished(() => rmSync(app, { recursive: true }));
  const electron = join(app, 'node_modules/electron');
  mkdirSync(electron, { recursive: true });
  writeFileSync(join(electron, 'index.js'), `module.exports = ${JSON.stringify(binary)};`);
  writeFileSync(join(electron, 'install.js'), installer);
  return { app, electron };
}

describe('finding Electron', () => {
  it('fetches it at first use', async () => {
    const { app, electron } = appWith(UNPACK);
    expect(await findElectron(app, desktop)).toEqual({ path: process.execPath });
    expect(existsSync(join(electron, 'dist'))).toBe(true);
  });

  it.each([
    [{ env: {} }, /no display/],
    [{ getuid: () => 0 }, /as root/],
    [{ env: { DISPLAY: ':0', WARLEDGER_HOST: 'browser' } }, /WARLEDGER_HOST/],
  ])('fetches nothing when it could not be used (%#)', async (machine, obstacle) => {
    const { app, electron } = appWith(UNPACK);
    expect((await findElectron(app, { ...desktop, ...machine })).obstacle).toMatch(obstacle);
    expect(existsSync(join(electron, 'dist'))).toBe(false);
  });

  it('says when the download fails, and keeps no half of it', async () => {
    const { app, electron } = appWith(`${UNPACK} process.exit(1);`);
    expect(await findElectron(app, desktop)).toEqual({ obstacle: 'Electron could not be downloaded' });
    expect(existsSync(join(electron, 'dist'))).toBe(false);
  });

  it('gives up a download that has stalled', async () => {
    const { electron } = appWith('setInterval(() => {}, 1000);');
    expect(await downloadElectron(electron, {}, 100)).toBe(false);
  });

  it('names the cause when the binary does not start', async () => {
    const { app } = appWith(UNPACK, join(tmpdir(), 'no-such-electron'));
    expect((await findElectron(app, desktop)).obstacle).toMatch(/^Electron does not start here \(.*ENOENT\)$/);
  });
});
