import { join } from 'node:path';
import type { Browser } from 'playwright/test';
import type { App } from '../../../e2e/harness/app';
import { build } from '../../steps/build.js';
import { clockTime, type Measurement, median, milliseconds } from '../measure';
import { leaveOpen, timeBareReading } from './host';
import { indexed, measureReturn, restartIndex, timeIndexing } from './indexing';
import { memoryOfApp, mostMemory } from './memory';
import { measurePlay, stallOfForecasts } from './play';
import { appIn, withBrowser, withWar } from './running-app';
import { type Stop, tour } from './tour';
import { LONG_WAR, warFile, withCopy, youngTwinOf } from './wars';
import { onScreen, SCREEN_LIMIT_MS, timeUntil } from './watch';

const PASSES = 3;
const SLOWEST_LISTED = 3;

/** The long war in the built app: the browser host in a process of its own, real files, and Chromium. */
export async function measureWindow(): Promise<Measurement[]> {
  await build(['renderer', 'cli']);
  const file = await warFile(LONG_WAR);
  const twin = await youngTwinOf(file);
  const opening = await withBrowser((browser) => measureOpening(browser, file));
  const screens = await withWar(file, async (app) => {
    await indexed(app);
    const stops = await bestTour(app);
    return [
      ...slowest('Painting', stops, 'painted'),
      ...slowest('Filling', stops, 'filled'),
      ...(await withWar(twin, (young) => measurePlay(young, app))),
      ...slowest('Painting during indexing', await tourWhileIndexing(app), 'painted'),
      await measureReturn(app),
    ];
  });
  return [...opening, ...screens, ...(await withWar(file, measureEvening))];
}

/** One sitting with no reload: every screen at once, every screen again with the index built, and a great forecast. */
async function measureEvening(app: App): Promise<Measurement[]> {
  await tour(app.page, { patience: 0 });
  await indexed(app);
  const memories = memoryOfApp();
  await tour(app.page);
  memories.push(...memoryOfApp());
  const stall = await stallOfForecasts(app);
  return [onScreen('Longest stall while 50 a side are studied', stall), ...mostMemory([...memories, ...memoryOfApp()])];
}

/**
 * From starting the host until the first screen can be used, and the building of the index. Each start has a new
 * profile, and so no index.
 */
function measureOpening(browser: Browser, file: string): Promise<Measurement[]> {
  const started = async (app: App, time: (app: App) => Promise<number>): Promise<number> => {
    try {
      return await time(app);
    } finally {
      await app.quit();
    }
  };
  const timeStart = (app: App, text: string): Promise<number> =>
    started(app, () => clockTime(async () => timeUntil(await app.start(), text)));
  return withCopy(file, async (copied) => {
    await leaveOpen(copied);
    const [bare, empty, full, indexing]: [number[], number[], number[], number[]] = [[], [], [], []];
    for (let pass = 0; pass < PASSES; pass++) {
      bare.push(await timeBareReading(copied.path));
      empty.push(await timeStart(appIn(browser, join(copied.folder, 'empty')), 'sample war'));
      full.push(await timeStart(appIn(browser, copied.folder), 'Close the week'));
      indexing.push(await started(appIn(browser, copied.folder), timeIndexing));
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
      against('Building the index, in the background', Math.min(...indexing), undefined, 6),
    ];
  });
}

/** The index is built sooner than a tour is made, so it is begun again before each screen. */
function tourWhileIndexing({ page }: App): Promise<Stop[]> {
  return tour(page, { patience: 0, prepare: () => restartIndex(page) });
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

function slowest(what: string, stops: Stop[], time: 'painted' | 'filled'): Measurement[] {
  const ranked = stops.toSorted((a, b) => b[time] - a[time]);
  return [
    onScreen(`${what}: the median of ${stops.length} screens`, median(stops.map((stop) => stop[time]))),
    ...ranked
      .filter((stop, place) => place < SLOWEST_LISTED || stop[time] > SCREEN_LIMIT_MS)
      .map((stop) => onScreen(`  ${stop.name}`, stop[time])),
  ];
}
