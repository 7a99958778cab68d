import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from '../../scripts/steps/build.js';
import { App } from './app';
import { BrowserDriver, launchChromium } from './browser-driver';

/** For a script that is not a test: builds the app, and runs it on an empty library until the work is done. */
export async function withApp(work: (app: App) => Promise<void>): Promise<void> {
  await build(['renderer', 'cli']);
  const browser = await launchChromium();
  const folder = await mkdtemp(join(tmpdir(), 'warledger-'));
  const app = new App(folder, ({ library }, watch) => BrowserDriver.start(browser, library, watch));
  try {
    await app.start();
    await work(app);
  } finally {
    for (const fault of app.faults) console.log(fault);
    await app.quit();
    await browser.close();
    await rm(folder, { recursive: true });
  }
}
