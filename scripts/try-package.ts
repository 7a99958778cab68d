// Starts a packaged app on a campaign file, as a double click would, and checks its fuses, its window and its quitting.
// Usage: tsx scripts/try-package.ts PROGRAM [LAUNCHER]
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium, expect } from 'playwright/test';
import { ROOT } from './steps/project.js';

const PATIENCE = { timeout: 180_000 };
const [path = '', launcher] = process.argv.slice(2);
const program = resolve(path);

const fuses = await getCurrentFuseWire(program);
const isOn = (fuse: FuseV1Options): boolean => fuses[fuse] === '1'.charCodeAt(0);
assert(!isOn(FuseV1Options.RunAsNode), 'The app can be run as plain Node.');
assert(!isOn(FuseV1Options.EnableNodeOptionsEnvironmentVariable), 'The app obeys NODE_OPTIONS.');
assert(!isOn(FuseV1Options.EnableNodeCliInspectArguments), 'The app obeys --inspect.');
assert(isOn(FuseV1Options.OnlyLoadAppFromAsar), 'The app loads code from outside its archive.');

const folder = await mkdtemp(join(tmpdir(), 'warledger-'));
const campaign = join(folder, 'sample.warledger');
execFileSync(process.execPath, [join(ROOT, 'dist/cli/warledger.js'), 'new', campaign, '--sample']);

// The fuses shut Playwright out of the main process, so it watches the window alone.
const args = [`--user-data-dir=${folder}`, '--remote-debugging-port=0', campaign];
const app = spawn(launcher ?? program, launcher ? [program, ...args] : args, {
  env: { ...process.env, WARLEDGER_LIBRARY: join(folder, 'library'), LANGUAGE: 'en_GB', LANG: 'en_GB.UTF-8' },
  stdio: 'inherit',
});
const ended = once(app, 'exit');
try {
  const port = async (): Promise<number> =>
    Number.parseInt(await readFile(join(folder, 'DevToolsActivePort'), 'utf8').catch(() => '0'), 10);
  await expect.poll(port, PATIENCE).toBeGreaterThan(0);
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${await port()}`, PATIENCE)).contexts();
  assert(context);
  const page = context.pages()[0] ?? (await context.waitForEvent('page', PATIENCE));
  await page.getByRole('link', { name: 'War room' }).waitFor(PATIENCE);
  assert.match(await page.title(), /Warledger/);
  assert.equal(
    await page.evaluate('navigator.language'),
    'en-GB',
    'The app has lost its locales, which choose the paper.',
  );
} finally {
  app.kill();
  await ended;
  await rm(folder, { recursive: true, maxRetries: 5 });
}
assert.equal(app.exitCode, 0, 'The app did not quit cleanly.');
console.log('The packaged app opened its campaign, and quit.');
