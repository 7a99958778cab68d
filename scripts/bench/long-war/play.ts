import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeScenario } from '@warledger/shared/5-papers/scenarios/write-scenario';
import type { App } from '../../../e2e/harness/app';
import { mixedBattle } from '../armies';
import { compared, type Measurement, median, milliseconds } from '../measure';
import { button } from './running-app';
import { longestStall, rest, timeClick, timeUntil } from './watch';

const TURNS = 9;
const STUDY_WATCHED_MS = 2000;

/** The two wars take turns, so that a slow spell of the machine falls on both. */
export async function measurePlay(young: App, old: App): Promise<Measurement[]> {
  const inTurns = async (name: string, time: (app: App) => Promise<number>): Promise<Measurement[]> => {
    const [first, last]: [number[], number[]] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      first.push(await time(young));
      last.push(await time(old));
    }
    return compared([`${name} in week 1`, median(first)], [`${name} in week 520`, median(last)], milliseconds, 1.5);
  };
  return [...(await inTurns('An Upkeep', timeUpkeep)), ...(await inTurns('A forecast', timeForecast))];
}

/** From the dialog's button until the week is shown as saved. It is then undone. */
async function timeUpkeep(app: App): Promise<number> {
  const { page } = app;
  await app.go('/');
  await button(page, 'Close the week').click();
  await page.getByLabel('Stop at the first decision').uncheck();
  await rest(page);
  const time = await timeUntil(page, 'Saved: Close week', page.locator('[role="dialog"] [type="submit"]'));
  await page.keyboard.press('Escape');
  await button(page, /^Undo/).click();
  await button(page, /^Redo: Close week/).waitFor();
  await rest(page);
  return time;
}

/** From asking for the screen until the planned battle's odds are all in. */
async function timeForecast(app: App): Promise<number> {
  await app.go('/battle');
  await app.page.locator('a[href^="#/battle/battle:"]').first().click();
  await timeUntil(app.page, 'Full forecast');
  return timeUntil(app.page, '10,000 played', app.page.getByRole('link', { name: 'Full forecast' }));
}

/** A million trials of the biggest battle, and then counsel on it. */
export async function stallOfForecasts(app: App): Promise<number> {
  const { page } = app;
  const scenario = join(app.folder, 'scenario.json');
  await writeFile(scenario, writeScenario(mixedBattle(50)));
  await app.go('/forecast/imagined');
  await app.chooseFile(scenario, () => button(page, 'Open scenario').click());
  await page.getByLabel('Trials', { exact: true }).selectOption('1000000');
  const watch = (): Promise<number> => longestStall(page, () => page.waitForTimeout(STUDY_WATCHED_MS));
  const stalls = [await watch()];
  for (const name of ['Best orders', 'Best purchases']) {
    stalls.push((await timeClick(page.getByRole('tab', { name }), 0)).painted, await watch());
  }
  return Math.max(...stalls);
}
