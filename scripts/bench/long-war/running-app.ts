import type { Browser, Locator, Page } from 'playwright/test';
import { App } from '../../../e2e/harness/app';
import { BrowserDriver, launchChromium } from '../../../e2e/harness/browser-driver';
import { leaveOpen } from './host';
import { withCopy } from './wars';

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name });
}

export function appIn(browser: Browser, folder: string): App {
  return new App(folder, ({ library }, watch) => BrowserDriver.start(browser, library, watch));
}

export async function withBrowser<T>(work: (browser: Browser) => Promise<T>): Promise<T> {
  const browser = await launchChromium();
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** In a browser of its own, so that its memory holds nothing of an earlier run. */
export function withWar<T>(file: string, work: (app: App) => Promise<T>): Promise<T> {
  return withCopy(file, async (copied) => {
    await leaveOpen(copied);
    return withBrowser(async (browser) => {
      const app = appIn(browser, copied.folder);
      try {
        await button(await app.start(), 'Close the week').waitFor();
        const result = await work(app);
        if (app.faults.length > 0) throw new Error(app.faults.join('\n'));
        return result;
      } finally {
        await app.quit();
      }
    });
  });
}
