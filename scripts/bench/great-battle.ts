import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { Table } from '@warledger/shared/testing/table';
import { PIKES } from '@warledger/shared/testing/test-war';
import type { Browser, Locator, Page } from 'playwright/test';
import type { App } from '../../e2e/harness/app';
import { build } from '../steps/build.js';
import { appIn, button, withBrowser } from './long-war/running-app';
import { longestStall, onScreen, rest } from './long-war/watch';
import { compared, type Measurement, median, milliseconds } from './measure';

const [FEW, MANY] = [20, 200];
const TICKS = 21;
const OPENINGS = 3;
const TICK_LIMIT = 1.5;
const DRAWING_LIMIT_MS = 300_000;
/** With no rout checks, these fight for many rounds, so the report is a long one. */
const COMPANY = { ...PIKES, hd: 5, ac: 20 };

/** The box that is ticked at each stage of a battle. */
const BOXES = {
  plan: async (page: Page): Promise<Locator> => page.getByLabel('begins in reserve').first(),
  play: async (page: Page): Promise<Locator> => page.getByLabel('is in reserve').first(),
  aftermath: async (page: Page): Promise<Locator> => {
    // A unit that is lost has a box for what that costs its polity.
    await page.getByLabel('Fate of').first().selectOption('destroyed');
    return page.getByRole('main').getByRole('checkbox').first();
  },
};
type Stage = keyof typeof BOXES;

/** A battle of 200 a side in the built app: ticking a box at each stage, and opening its report. */
export async function measureGreatBattle(): Promise<Measurement[]> {
  await build(['renderer', 'cli']);
  return withBrowser(async (browser) => {
    const measurements: Measurement[] = [];
    for (const stage of Object.keys(BOXES) as Stage[]) measurements.push(...(await measureTicks(browser, stage)));
    return [...measurements, ...(await measureReport(browser))];
  });
}

function battleAt(stage: Stage, unitsASide: number): { table: Table; battle: Id<'battle'> } {
  const table = new Table();
  table.act('campaign.setHouseRules', { routChecks: 'off' });
  const host = (side: 'ours' | 'theirs', name: string): Id<'unit'>[] =>
    Array.from({ length: unitsASide }, (_, place) => table[side]({ ...COMPANY, name: `${name} ${place + 1}` }));
  const battle = table[stage === 'plan' ? 'plan' : 'open'](host('ours', 'Company'), host('theirs', 'Warband'));
  if (stage === 'aftermath') table.act('battle.play', { battle, span: 'end', auto: true });
  return { table, battle };
}

async function withCampaign<T>(browser: Browser, table: Table, work: (app: App) => Promise<T>): Promise<T> {
  const app = appIn(browser, await realpath(await mkdtemp(join(tmpdir(), 'warledger-'))));
  try {
    await app.start();
    await app.openCampaign(table);
    const result = await work(app);
    if (app.faults.length > 0) throw new Error(app.faults.join('\n'));
    return result;
  } finally {
    await app.quit();
    await rm(app.folder, { recursive: true });
  }
}

/** The two battles take turns, so that a slow spell of the machine falls on both. */
function measureTicks(browser: Browser, stage: Stage): Promise<Measurement[]> {
  const withBox = <T>(unitsASide: number, work: (box: Locator) => Promise<T>): Promise<T> => {
    const { table, battle } = battleAt(stage, unitsASide);
    return withCampaign(browser, table, async (app) => {
      await app.go(`/battle/${battle}`);
      return work(await BOXES[stage](app.page));
    });
  };
  return withBox(FEW, (amongFew) =>
    withBox(MANY, async (amongMany) => {
      const [few, many]: [number[], number[]] = [[], []];
      for (let tick = 0; tick < TICKS; tick++) {
        few.push(await timeTick(amongFew));
        many.push(await timeTick(amongMany));
      }
      const name = (unitsASide: number): string => `Ticking a box in the ${stage}, ${unitsASide} a side`;
      return compared([name(FEW), median(few)], [name(MANY), median(many)], milliseconds, TICK_LIMIT);
    }),
  );
}

/** From the click until the box is painted as changed. It begins on a frame, so that every tick waits alike for the next. */
async function timeTick(box: Locator): Promise<number> {
  await box.waitFor();
  await rest(box.page());
  return box.evaluate(async (input: HTMLInputElement) => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const [start, before] = [performance.now(), input.checked];
    input.click();
    do await new Promise(requestAnimationFrame);
    while (input.isConnected && input.checked === before);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  });
}

/** The longest stall from asking for the report, or its preview, until the last of it is drawn. */
function measureReport(browser: Browser): Promise<Measurement[]> {
  const { table, battle } = battleAt('aftermath', MANY);
  const { report } = table.act('battle.conclude', { battle });
  return withCampaign(browser, table, async (app) => {
    const { page } = app;
    const stallUntilWhole = (within: string, open: () => Promise<unknown>): Promise<number> =>
      longestStall(page, async () => {
        await open();
        await page.waitForFunction(
          (within) => [...document.querySelectorAll(`${within} h2`)].some((each) => each.textContent === 'The cost'),
          within,
          { polling: 500, timeout: DRAWING_LIMIT_MS },
        );
        await rest(page);
      });
    const [reading, previewing]: [number[], number[]] = [[], []];
    for (let opening = 0; opening < OPENINGS; opening++) {
      await app.go('/');
      await page.reload();
      await button(page, 'Close the week').waitFor();
      await rest(page);
      reading.push(await stallUntilWhole('main', () => app.go(`/history/report/${report}`)));
      // It is found beforehand, since searching so long a page is itself a stall.
      const print = await page.locator('main button', { hasText: 'Print' }).first().elementHandle();
      previewing.push(await stallUntilWhole('[data-to-print]', async () => print?.dispatchEvent('click')));
    }
    return [
      onScreen(`Longest stall in opening its report, ${MANY} a side`, Math.min(...reading)),
      onScreen('Longest stall in opening its print preview', Math.min(...previewing)),
    ];
  });
}
