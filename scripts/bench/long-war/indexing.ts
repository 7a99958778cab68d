import type { Page, Request } from 'playwright/test';
import type { App } from '../../../e2e/harness/app';
import { clockTime, type Measurement } from '../measure';
import { button } from './running-app';
import { timeUntil } from './watch';

function isForIndex(request: Request): boolean {
  return request.postData()?.includes('history.bundles') === true;
}

/** Battles are the last to be indexed. */
async function battlesListed(app: App): Promise<void> {
  await app.go('/battle');
  await timeUntil(app.page, 'Lately fought');
}

export async function indexed(app: App): Promise<void> {
  await battlesListed(app);
  await app.go('/');
}

/** Starts the app, and times it from its first request for history until the last of it is on screen. */
export async function timeIndexing(app: App): Promise<number> {
  const first = await (await app.start()).waitForRequest(isForIndex);
  const { kind, page } = first.postDataJSON().payload;
  if (kind !== 'posting' || page !== 0) throw new Error('The index was begun before the clock was started');
  return clockTime(() => battlesListed(app));
}

/** Throws the index away, and returns as the window begins to fill it again. */
export async function restartIndex(page: Page): Promise<void> {
  await page.evaluate(
    () => new Promise((deleted) => indexedDB.deleteDatabase('warledger-history').addEventListener('success', deleted)),
  );
  await page.waitForRequest(isForIndex);
}

/** Goes to another campaign and comes back, counting what the index asks for on the return. */
export async function measureReturn(app: App): Promise<Measurement> {
  const { page } = app;
  const toLibrary = async (): Promise<void> => {
    await indexed(app);
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('textbox', { name: 'Find anything' }).fill('Back to the library');
    await button(page, 'Back to the library').click();
  };
  await toLibrary();
  await app.openSample();
  await toLibrary();
  let asked = 0;
  page.on('request', (request) => {
    if (isForIndex(request)) asked++;
  });
  await button(page, /\bWeek 520\b/).click();
  await button(page, 'Close the week').waitFor();
  await indexed(app);
  return {
    name: 'Indexed again after a change of campaign',
    cost: `${asked} pages`,
    ratio: asked,
    baseline: 'a page',
    limit: 0,
  };
}
