import type { Locator, Page } from 'playwright/test';
import { loaded, rest, type Shown, timeClick } from './watch';

export interface Stop extends Shown {
  name: string;
}

/** Pages about one thing, each reached by the first such link on a screen or tab. */
const DETAILS: Record<string, string> = {
  Army: '#/army/unit:',
  Commanders: '#/commanders/commander:',
  Battle: '#/battle/battle:',
  'History, Battles': '#/history/report/',
};

interface Options {
  /** How long to wait for a screen's content, in milliseconds. */
  patience?: number;
  /** Called just before each click. */
  prepare?: () => Promise<void>;
}

/** Goes to every screen and each of its tabs, as they are found in the window, and times each change. */
export async function tour(page: Page, { patience, prepare }: Options = {}): Promise<Stop[]> {
  const stops: Stop[] = [];
  for await (const [name, target] of route(page)) {
    await rest(page);
    await prepare?.();
    stops.push({ name, ...(await timeClick(target, patience)) });
  }
  return stops;
}

async function* route(page: Page): AsyncGenerator<[string, Locator]> {
  // The app opens on the first screen, so that one comes last.
  const screens = await page.locator('nav[aria-label="Screens"] a').all();
  for (const screen of [...screens.slice(1), ...screens.slice(0, 1)]) {
    const name = await screen.innerText();
    yield* withDetail(page, name, screen);
    const tabs = await page.locator('main [role="tab"]').all();
    for (const tab of tabs.slice(1)) yield* withDetail(page, `${name}, ${await tab.innerText()}`, tab);
  }
}

async function* withDetail(page: Page, name: string, target: Locator): AsyncGenerator<[string, Locator]> {
  yield [name, target];
  const link = page.locator(`main a[href^="${DETAILS[name]}"]`).first();
  if (!DETAILS[name] || (await link.count()) === 0) return;
  yield [`${name}, one in full`, link];
  await page.goBack();
  await loaded(page);
}
