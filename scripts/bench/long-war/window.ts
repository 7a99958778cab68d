import { join } from 'node:path';
import type { Browser } from 'playwright/test';
import type { App } from '../../../e2e/harness/app';
import { build } from '../../steps/build.js';
import { clockTime, type Measurement, median, milliseconds } from '../measure';
import { leaveOpen, timeBareReading } from './host';
import { memoryOfApp, mostMemory } from './memory';
import { measurePlay, stallOfForecasts } from './play';
import { appIn, withBrowser, withWar } from './running-app';
import { type Stop, tour } from './tour';
import { LONG_WAR, warFile, withCopy, youngTwinOf } from './wars';
import { timeUntil } from './watch';

const PASSES = 3;
const SCREEN_LIMIT_MS = 200;
const SLOWEST_LISTED = 3;
const INDEX_LIMIT_MS = 300_000;

/** The long war in the built app: the browser host in a process of its own, real files, and Chromium. */
export async function measureWindow(): Promise<Measurement[]> {
  await build(['renderer', 'cli']);
  const file = await warFile(LONG_WAR);
  const twin = await youngTwinOf(file);
  const opening = await withBrowser((browser) => measureOpening(browser, file));
  const screens = await withWar(file, async (app) => {
    const indexing = await clockTime(() => indexed(app));
    const stops = await bestTour(app);
    return [
      ...slowest('Painting', stops, 'painted'),
      ...slowest('Filling', stops, 'filled'),
      ...(await withWar(twin, (young) => measurePlay(young, app))),
      { ...onScreen('Building the index, in the background', indexing), limit: undefined },
    ];
  });
  return [...opening, ...screens, ...(await withWar(file, measureEvening))];
}

/** One sitting with no reload: every screen as the index is built, every screen again, and a great forecast. */
async function measureEvening(app: App): Promise<Measurement[]> {
  const whileIndexing = await tourWhileIndexing(app);
  await indexed(app);
  const memories = memoryOfApp();
  await tour(app.page);
  memories.push(...memoryOfApp());
  const stall = await stallOfForecasts(app);
  return [
    ...slowest('Painting during indexing', whileIndexing, 'painted'),
    onScreen('Longest stall while 50 a side are studied', stall),
    ...mostMemory([...memories, ...memoryOfApp()]),
  ];
}

/** From starting the host until the first screen can be used. Each start has a new profile, and so no index. */
function measureOpening(browser: Browser, file: string): Promise<Measurement[]> {
  const timeStart = async (app: App, text: string): Promise<number> => {
    try {
      return await clockTime(async () => timeUntil(await app.start(), text));
    } finally {
      await app.quit();
    }
  };
  return withCopy(file, async (copied) => {
    await leaveOpen(copied);
    const [bare, empty, full]: [number[], number[], number[]] = [[], [], []];
    for (let pass = 0; pass < PASSES; pass++) {
      bare.push(await timeBareReading(copied.path));
      empty.push(await timeStart(appIn(browser, join(copied.folder, 'empty')), 'sample war'));
      full.push(await timeStart(appIn(browser, copied.folder), 'Close the week'));
    }
    const [reading, start, opening] = [Math.min(...bare), Math.min(...empty), Math.min(...full)];
    const against = (name: string, time: number, ratio = time / reading, limit?: number): Measurement => ({
      name,
      cost: milliseconds(time),
      ratio,
      baseline: 'reading and parsing',
      limit,
    });
    return [
      against('Reading the file and parsing its lines', reading),
      against('Starting the empty app', start),
      against('Starting on the long war', opening),
      against('What the war adds to the start', opening - start, undefined, 3),
    ];
  });
}

/** It ends when the index does: a screen counts only if the window was still asking for pages of history. */
async function tourWhileIndexing({ page }: App): Promise<Stop[]> {
  const asksForMore = (): Promise<boolean> =>
    page
      .waitForRequest((request) => request.postData()?.includes('history.page') === true, { timeout: 3000 })
      .then(Boolean, () => false);
  return tour(page, { patience: 0, visit: asksForMore });
}

/** Battles are the last to be indexed. */
async function indexed(app: App): Promise<void> {
  await app.go('/battle');
  await app.page.locator('a[href^="#/history/report/"]').first().waitFor({ timeout: INDEX_LIMIT_MS });
  await app.go('/');
}

/** Each screen's best time over several tours. The page is loaded anew for each, so every visit is a first visit. */
async function bestTour({ page }: App): Promise<Stop[]> {
  const stops: Stop[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    await page.reload();
    await timeUntil(page, 'Close the week');
    stops.push(...(await tour(page)));
  }
  const best = (name: string, time: 'painted' | 'filled'): number =>
    Math.min(...stops.filter((stop) => stop.name === name).map((stop) => stop[time]));
  const names = new Set(stops.map(({ name }) => name));
  return [...names].map((name) => ({ name, painted: best(name, 'painted'), filled: best(name, 'filled') }));
}

function onScreen(name: string, time: number): Measurement {
  return { name, cost: milliseconds(time), ratio: time / SCREEN_LIMIT_MS, baseline: `${SCREEN_LIMIT_MS} ms`, limit: 1 };
}

function slowest(what: string, stops: Stop[], time: 'painted' | 'filled'): Measurement[] {
  const ranked = stops.toSorted((a, b) => b[time] - a[time]);
  return [
    onScreen(`${what}: the median of ${stops.length} screens`, median(stops.map((stop) => stop[time]))),
    ...ranked
      .filter((stop, place) => place < SLOWEST_LISTED || stop[time] > SCREEN_LIMIT_MS)
      .map((stop) => onScreen(`  ${stop.name}`, stop[time])),
  ];
}
