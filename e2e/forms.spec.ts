import { PIKES, TestWar } from '@warledger/shared/testing/test-war';
import type { Locator, Page } from 'playwright/test';
import type { App } from './harness/app';
import { expect, test } from './harness/test';

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true }).first();
const field = (page: Page, label: string): Locator => page.getByRole('dialog').getByLabel(label, { exact: true });

async function secondTab(app: App): Promise<Page> {
  const tab = await app.driver.context.newPage();
  await tab.goto(app.page.url());
  return tab;
}

async function save(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^Save/ }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

const EDITS = [
  { route: '/polity/polity:1', opener: 'Edit', typed: 'Name', elsewhere: 'Economy' },
  { route: '/', opener: 'Edit the calendar', typed: 'Name of month 2', elsewhere: 'Days in month 2' },
  { route: '/history', opener: 'Edit the note', typed: 'Note', elsewhere: 'Days ago' },
];

test('an open form keeps what was typed, and follows its record in the other fields', async ({ app, host }) => {
  test.skip(host !== 'browser', 'The desktop app has one window for the GM.');
  const game = new TestWar();
  game.days(5);
  game.act('note.add', { text: 'Rain' });
  await app.openCampaign(game);
  const { page } = app;
  const tab = await secondTab(app);
  for (const { route, opener, typed, elsewhere } of EDITS) {
    await app.go(route);
    await button(page, opener).click();
    await field(page, typed).fill('Typed here');

    await tab.goto(page.url());
    await button(tab, opener).click();
    await field(tab, elsewhere).fill('3');
    await save(tab);
    await expect(field(page, elsewhere)).toHaveValue('3');
    await save(page);

    await button(tab, opener).click();
    await expect(field(tab, typed)).toHaveValue('Typed here');
    await expect(field(tab, elsewhere)).toHaveValue('3');
    await button(tab, 'Cancel').click();
  }
});

test('a namesake is offered by its number in the roster, and lapses once it is undone', async ({ app, host }) => {
  test.skip(host !== 'browser', 'The desktop app has one window for the GM.');
  const game = new TestWar();
  const keep = game.act('place.add', { name: 'Keep', polity: game.home });
  game.act('unit.muster', { polity: game.home, troops: PIKES, paid: false, place: keep });
  game.act('unit.muster', { polity: game.foe, troops: PIKES, paid: false });
  await app.openCampaign(game);
  const { page } = app;
  await app.go(`/map/${keep}`);
  await expect(page.getByRole('link', { name: 'Pikes #1' })).toBeVisible();
  await button(page, 'Station units').click();
  await page.getByRole('combobox', { name: 'Units' }).click();
  await page.getByRole('option', { name: 'Pikes #2' }).click();

  const tab = await secondTab(app);
  await tab.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Pikes #2 can no longer be chosen under “Units”.');
});
