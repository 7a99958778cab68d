import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, test as base, expect, type TestInfo } from 'playwright/test';
import { App } from './app';
import { BrowserDriver, launchChromium } from './browser-driver';
import { DesktopDriver } from './desktop-driver';
import type { Driver, Watch } from './driver';

export { expect };

export interface HostOption {
  host: 'desktop' | 'browser';
}

async function temporaryFolder(): Promise<string> {
  return realpath(await mkdtemp(join(tmpdir(), 'warledger-')));
}

function launchDesktop({ library, folder }: App<DesktopDriver> | App, watch: Watch): Promise<DesktopDriver> {
  return DesktopDriver.start(library, join(folder, 'profile'), watch);
}

async function run<D extends Driver>(app: App<D>, use: (app: App<D>) => Promise<void>, info: TestInfo): Promise<void> {
  await use(app);
  if (info.status !== info.expectedStatus) {
    await Promise.resolve()
      .then(() => app.page.screenshot({ path: info.outputPath('failure.png') }))
      .catch(() => 'The test left no window to picture.');
  }
  await app.quit();
  await rm(app.folder, { recursive: true, maxRetries: 5 });
  expect(app.faults).toEqual([]);
}

/** `app` is running, on whichever host is being tested. `desktop`, for what only Electron has, waits to be started. */
export const test = base.extend<
  { app: App; desktop: App<DesktopDriver> },
  HostOption & { chromium: Browser | undefined }
>({
  host: ['browser', { option: true, scope: 'worker' }],
  chromium: [
    async ({ host }, use) => {
      const browser = host === 'browser' ? await launchChromium() : undefined;
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ chromium }, use, info) => {
    const launch = (app: App, watch: Watch): Promise<Driver> =>
      chromium ? BrowserDriver.start(chromium, app.library, watch) : launchDesktop(app, watch);
    const app = new App(await temporaryFolder(), launch);
    await app.start();
    await run(app, use, info);
  },
  desktop: async ({ host }, use, info) => {
    expect(host).toBe('desktop');
    await run(new App<DesktopDriver>(await temporaryFolder(), launchDesktop), use, info);
  },
});
