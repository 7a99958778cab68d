import { defineConfig } from 'playwright/test';
import type { HostOption } from './e2e/harness/test';

/** `npm test` sets this to "desktop" where Electron can be had. */
const host = process.env.WARLEDGER_TEST_HOST === 'desktop' ? 'desktop' : 'browser';

export default defineConfig<HostOption>({
  testDir: 'e2e',
  globalSetup: './e2e/harness/prepare.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  workers: 1,
  // Generous, because no test is about speed and some machines emulate Electron.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  projects: [{ name: host, use: { host }, testIgnore: host === 'browser' ? 'desktop/**' : [] }],
});
