import { LEVY, PIKES, TestWar } from '@warledger/shared/testing/test-war';
import type { Locator, Page } from 'playwright/test';
import { expect, test } from './harness/test';

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true }).first();

test('a run of weeks names a desertion before it and after it, and the roster restores the unit', async ({ app }) => {
  const game = new TestWar({ treasury: 4 });
  game.raise(PIKES);
  await app.openCampaign(game);
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await button(page, 'Many weeks').click();
  await dialog.getByLabel('How many weeks').fill('10');
  await dialog.getByLabel('Stop at the first decision').uncheck();
  await expect(dialog).toContainText('It loses Pikes in week 8.');
  await button(page, 'Close 10 weeks').click();
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Pikes deserts' })).toBeVisible();
  await button(page, 'Done').click();

  await app.go('/army');
  await page.getByRole('combobox').filter({ hasText: 'Former units' }).selectOption({ label: 'Former units' });
  await page.getByRole('row', { name: /Pikes/ }).getByRole('checkbox').check();
  await expect(button(page, 'Restore')).toBeEnabled();
});

test('a template keeps the name and the head count that were typed', async ({ app }) => {
  const game = new TestWar();
  game.act('template.fromUnits', { units: [game.raise(LEVY)] });
  await app.openCampaign(game);
  await app.go('/army');
  await button(app.page, 'Muster').click();
  const field = (label: string): Locator => app.page.getByRole('dialog').getByLabel(label, { exact: true });
  await field('Name').fill('Fen Wardens');
  await field('Or head count').fill('500');
  await field('Start from a template').selectOption({ label: 'Levy' });
  await expect(field('Soldiers’ HD')).toHaveValue('2');
  await expect(field('Name')).toHaveValue('Fen Wardens');
  await expect(field('Size')).toHaveValue('V');
});

test('a gift to a polity that another tab retires goes to nobody else', async ({ app, host }) => {
  test.skip(host !== 'browser', 'The desktop app has one window for the GM.');
  const game = new TestWar();
  game.act('polity.found', { name: 'Saltholm', treasury: 0 });
  await app.openCampaign(game);
  const { page } = app;
  await app.go(`/polity/${game.home}`);
  await button(page, 'Gift or tribute').click();
  const chosen = page.getByRole('dialog').getByLabel('To', { exact: true }).locator('option:checked');
  await expect(chosen).toHaveText('Gravemarch');

  const tab = await app.driver.context.newPage();
  await tab.goto(page.url().replace(game.home, game.foe));
  await button(tab, 'Retire').click();
  await tab.getByRole('dialog').getByRole('button', { name: 'Retire' }).click();
  await expect(chosen).toHaveText('Choose…');
});
