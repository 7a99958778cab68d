import type { Page } from 'playwright/test';
import type { App } from '../../../e2e/harness/app';
import { build } from '../../steps/build.js';
import { indexed } from '../long-war/indexing';
import { memoryOfApp, mostMemory } from '../long-war/memory';
import { stallOfForecasts } from '../long-war/play';
import { button, withWar } from '../long-war/running-app';
import { tour } from '../long-war/tour';
import { LONG_WAR } from '../long-war/wars';
import { longestFrame } from '../long-war/watch';
import { clockTime, type Measurement, median, milliseconds } from '../measure';
import { twinWarFiles } from './generate';

const FRAME_LIMIT_MS = 50;
const MEMORY_LIMIT_GB = 1.25;
const PASSES = 3;
const MIDDLE = { x: 560, y: 400 };
const SAMPLE_EVERY_MS = 150;

/** The long war with its map, in the built app. */
export async function measureMapWindow(): Promise<Measurement[]> {
  await build(['renderer', 'cli']);
  return withWar((await twinWarFiles(LONG_WAR)).mapped, measureSitting);
}

/** The map is first opened on top of all else that an evening has done, since cutting its image takes the most memory. */
async function measureSitting(app: App): Promise<Measurement[]> {
  const { page } = app;
  await indexed(app);
  await stallOfForecasts(app);
  const memories = memoryOfApp();
  const sampler = setInterval(() => memories.push(...memoryOfApp()), SAMPLE_EVERY_MS);
  const opening = await clockTime(() => openMap(app)).finally(() => clearInterval(sampler));
  memories.push(...memoryOfApp());

  const frames = [
    await frame('Panning the whole map', page, pan),
    await frame('Zooming right in and out', page, zoomThrough),
  ];
  await turnWheel(page, -16);
  frames.push(await frame('Panning close up', page, pan));
  await button(page, /^Paint/).click();
  frames.push(await frame('Painting, until the stroke is stored', page, paint));
  memories.push(...memoryOfApp());

  await tour(page);
  memories.push(...memoryOfApp());
  const reopening = await clockTime(() => openMap(app));
  memories.push(...memoryOfApp());
  await stallOfForecasts(app);
  memories.push(...memoryOfApp());
  return [
    ...[
      { name: 'Opening the map, until its image is drawn', time: opening },
      { name: 'Opening it again', time: reopening },
    ].map(({ name, time }) => ({ name, cost: milliseconds(time), ratio: time / 1000, baseline: '1 s' })),
    ...frames,
    ...mostMemory(memories, MEMORY_LIMIT_GB),
  ];
}

async function openMap(app: App): Promise<void> {
  await app.go('/map');
  await drawn(app.page);
}

function drawn(page: Page): Promise<void> {
  return page.locator('[data-drawn]').waitFor();
}

/** The longest frame of a gesture and of the drawing that follows it, as the median of a few passes. */
async function frame(
  name: string,
  page: Page,
  gesture: (page: Page, pass: number) => Promise<void>,
): Promise<Measurement> {
  const times: number[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    await drawn(page);
    times.push(await longestFrame(page, () => gesture(page, pass).then(() => drawn(page))));
  }
  const time = median(times);
  return {
    name: `${name}: the longest frame`,
    cost: milliseconds(time),
    ratio: time / FRAME_LIMIT_MS,
    baseline: `${FRAME_LIMIT_MS} ms`,
    limit: 1,
  };
}

/** With the middle button, which pans even from a counter. */
async function pan({ mouse }: Page): Promise<void> {
  await mouse.move(MIDDLE.x, MIDDLE.y);
  await mouse.down({ button: 'middle' });
  await mouse.move(MIDDLE.x + 600, MIDDLE.y + 280, { steps: 25 });
  await mouse.move(MIDDLE.x - 450, MIDDLE.y - 280, { steps: 40 });
  await mouse.move(MIDDLE.x, MIDDLE.y, { steps: 20 });
  await mouse.up({ button: 'middle' });
}

async function zoomThrough(page: Page): Promise<void> {
  await turnWheel(page, -29);
  await turnWheel(page, 29);
}

async function turnWheel({ mouse }: Page, notches: number): Promise<void> {
  await mouse.move(MIDDLE.x, MIDDLE.y);
  for (let notch = 0; notch < Math.abs(notches); notch++) await mouse.wheel(0, 100 * Math.sign(notches));
}

async function paint(page: Page, pass: number): Promise<void> {
  const { mouse } = page;
  const y = MIDDLE.y - 200 + 110 * pass;
  await mouse.move(MIDDLE.x - 300, y);
  await mouse.down();
  await mouse.move(MIDDLE.x + 300, y + 60, { steps: 40 });
  const stored = page.waitForResponse((response) => response.request().postData()?.includes('map.paint') ?? false);
  await mouse.up();
  await stored;
}
