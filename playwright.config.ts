import { defineConfig } from 'playwright/test';
import type { HostOption } from './e2e/harness/test';
import { findElectron } from './electron/src/bin/find-electron';

/** Electron where it can be had. Playwright's workers read this file again, and inherit the answer. */
async function chooseHost(): Promise<HostOption['host']> {
  if (!process.env.TEST_WORKER_INDEX) {
    const found = await findElectron(import.meta.dirname);
    if ('obstacle' in found) {
      if (process.env.WARLEDGER_HOST === 'desktop') throw new Error(`${found.obstacle}.`);
      console.log(`${found.obstacle}, so the journeys run in Chromium and e2e/desktop does not run.`);
    }
    process.env.WARLEDGER_HOST = 'path' in found ? 'desktop' : 'browser';
  }
  return process.env.WARLEDGER_HOST === 'desktop' ? 'desktop' : 'browser';
}

const host = await chooseHost();

export default defineConfig<HostOption>({
  testDir: 'e2e',
  globalSetup: './e2e/harness/prepare.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Electron's windows would take the focus from each other.
  workers: host === 'desktop' ? 1 : 2,
  // Generous, because no test is about speed and some machines emulate Electron.
  timeout: 600_000,
  expect: { timeout: host === 'desktop' ? 90_000 : 30_000 },
  projects: [{ name: host, use: { host }, testIgnore: host === 'browser' ? '**/e2e/desktop/**' : [] }],
});
