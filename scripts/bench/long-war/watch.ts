import type { Locator, Page } from 'playwright/test';
import { ACTION_LIMIT_MS } from '../../../e2e/harness/driver';
import { type Measurement, milliseconds } from '../measure';

// The functions that are passed to `evaluate` run in the window, so they can use nothing else of this file.

/** What stands in for content: a spinner, a blank row, or a chart's frame before it is drawn. */
const PLACEHOLDERS = '.mantine-Loader-root, .mantine-Skeleton-root, td[colspan]:empty, [class*="_frame_"]:empty';

export const SCREEN_LIMIT_MS = 200;

/** A time for which the GM waits on the window. */
export function onScreen(name: string, time: number): Measurement {
  return { name, cost: milliseconds(time), ratio: time / SCREEN_LIMIT_MS, baseline: `${SCREEN_LIMIT_MS} ms`, limit: 1 };
}

export interface Shown {
  /** Milliseconds from the click until the screen is painted, and until nothing in view is still loading. */
  painted: number;
  filled: number;
}

/** Clicks, and times what follows by the window's own clock. It waits for content no longer than `patience`. */
export function timeClick(target: Locator, patience = 10_000): Promise<Shown> {
  return target.evaluate(
    async (element: HTMLElement, { placeholders, patience }) => {
      const start = performance.now();
      element.click();
      let painted = 0;
      for (;;) {
        // A task that is posted from a frame's callback runs once that frame has been laid out and painted.
        const loading = await new Promise<boolean>((done) =>
          requestAnimationFrame(() => {
            const shown = [...document.querySelectorAll(placeholders)].some(
              (each) => each.checkVisibility() && each.getBoundingClientRect().top < innerHeight,
            );
            setTimeout(done, 0, shown);
          }),
        );
        const filled = performance.now() - start;
        painted ||= filled;
        if (!loading || filled > patience) return { painted, filled };
      }
    },
    { placeholders: PLACEHOLDERS, patience },
  );
}

/** The milliseconds until a text is painted, from now or from a click on `target`. It looks once a frame. */
export function timeUntil(page: Page, text: string, target?: Locator): Promise<number> {
  return (target ?? page.locator('body')).evaluate(
    async (element: HTMLElement, { text, click, patience }) => {
      const start = performance.now();
      if (click) element.click();
      while (!document.body.textContent?.includes(text)) {
        if (performance.now() - start > patience) throw new Error(`The window never showed “${text}”`);
        await new Promise(requestAnimationFrame);
      }
      await new Promise((painted) => setTimeout(painted));
      return performance.now() - start;
    },
    { text, click: target !== undefined, patience: ACTION_LIMIT_MS },
  );
}

/** The longest that the window's thread was too busy to answer while `work` went on, in milliseconds. */
export async function longestStall(page: Page, work: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const seen = { last: performance.now(), longest: 0, timer: 0 };
    seen.timer = window.setInterval(() => {
      const now = performance.now();
      seen.longest = Math.max(seen.longest, now - seen.last);
      seen.last = now;
    }, 4);
    return seen;
  });
  await work();
  return watch.evaluate(({ last, longest, timer }) => {
    clearInterval(timer);
    return Math.max(longest, performance.now() - last);
  });
}

/** The longest time from one frame to the next while `work` went on, in milliseconds. */
export async function longestFrame(page: Page, work: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const seen = { longest: 0, watching: true };
    void (async () => {
      await new Promise(requestAnimationFrame);
      for (let last = performance.now(); seen.watching; last = performance.now()) {
        await new Promise(requestAnimationFrame);
        seen.longest = Math.max(seen.longest, performance.now() - last);
      }
    })();
    return seen;
  });
  await work();
  return watch.evaluate((seen) => {
    seen.watching = false;
    return seen.longest;
  });
}

/** Waits until nothing is loading, so that one screen's work does not spill into the next one's time. */
export async function loaded(page: Page): Promise<void> {
  await rest(page);
  await page.locator('.mantine-Loader-root').first().waitFor({ state: 'hidden' });
}

/** Waits until the window has had nothing to do for a moment. */
export async function rest(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let calm = 0; calm < 2; calm++) await new Promise((idle) => requestIdleCallback(idle, { timeout: 300 }));
  });
}
