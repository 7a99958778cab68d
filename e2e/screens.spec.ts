import type { App } from './harness/app';
import { WINDOW_SIZE } from './harness/driver';
import { expect, test } from './harness/test';

/** Routes that no link leads to. The rest are found by following links and tabs. */
const UNLINKED = ['/army/stores', '/army/templates', '/commanders/offices', '/commanders/captives', '/battle/new'];
const SMALLEST_WINDOW = { width: 960, height: 600 };
const RULES_ABOUT_COLOUR = ['color-contrast', 'link-in-text-block'];

/** One unit's page stands for every unit's. */
function shapeOf(route: string): string {
  return route.replace(/\?.*/, '').replace(/\d+/g, '');
}

async function check(app: App, view: string): Promise<void> {
  for (const colorScheme of ['light', 'dark'] as const) {
    await app.page.emulateMedia({ colorScheme });
    await expect(app.page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
    const rules = colorScheme === 'dark' ? RULES_ABOUT_COLOUR : undefined;
    expect.soft(await app.accessibilityFaults(app.page, rules), `${view}, ${colorScheme}`).toEqual([]);
  }
  for (const size of [SMALLEST_WINDOW, WINDOW_SIZE]) {
    await app.page.setViewportSize(size);
    await app.settle();
    expect.soft([...(await app.sidewaysScrolling()), ...(await app.cutOff())], `${view}, ${size.width} px`).toEqual([]);
  }
}

function linkedRoutes({ page }: App): Promise<string[]> {
  return page
    .locator('a[href^="#/"]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')?.slice(1) ?? ''));
}

test('every screen of the sample war is accessible and fits the smallest window, light and dark', async ({ app }) => {
  const { page } = app;
  await check(app, 'Library');
  await app.openSample();

  const routes = new Map(['/', ...UNLINKED].map((route) => [shapeOf(route), route]));
  const checked = new Set<string>();
  async function visit(tab = ''): Promise<void> {
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    const shape = shapeOf(new URL(page.url()).hash.slice(1));
    if (checked.has(`${shape} ${tab}`)) return;
    checked.add(`${shape} ${tab}`);
    await check(app, `${shape} ${tab}`);
    for (const route of await linkedRoutes(app)) if (!routes.has(shapeOf(route))) routes.set(shapeOf(route), route);
  }

  for (const route of routes.values()) {
    await test.step(route, async () => {
      await app.go(route);
      await app.settle();
      const tabs = await page.getByRole('tab').all();
      if (tabs.length === 0) await visit();
      for (const [place, tab] of tabs.entries()) {
        await tab.click();
        await visit(`tab ${place + 1}`);
      }
    });
  }

  const reached = [...routes.keys()].map((shape) => shape.split('/')[1]);
  expect(reached).toEqual(
    expect.arrayContaining(['polity', 'map', 'battle', 'forecast', 'scenes', 'history', 'rules']),
  );
});
