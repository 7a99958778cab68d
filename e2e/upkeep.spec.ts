import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeJournal } from '@warledger/shared/6-app/journal/write';
import { LEVY, PIKES, TestWar } from '@warledger/shared/testing/test-war';
import type { Locator } from 'playwright/test';
import type { App } from './harness/app';
import { expect, test } from './harness/test';

/** Aldmark has 20 BP and no income, and pays 2 BP a week for Pikes and 1 for Levy. */
async function openWar(app: App, arrange: (game: TestWar) => void = () => {}): Promise<void> {
  const game = new TestWar();
  const place = game.act('place.add', { name: 'Keep', polity: game.home });
  game.raise(PIKES, { place });
  game.raise(LEVY, { place });
  arrange(game);
  await mkdir(app.library, { recursive: true });
  await writeFile(join(app.library, 'Test.warledger'), writeJournal(game.steps, { id: randomUUID() }).text);
  await app.page.reload();
  await app.page.getByRole('button', { name: /^Test/ }).click();
}

const button = (app: App, name: string): Locator => app.page.getByRole('button', { name, exact: true });
const row = (app: App, table: string, text: string): Locator =>
  app.page.getByRole('table', { name: table }).getByRole('row').filter({ hasText: text });

test('a double click closes one week, with one charge, across a restart', async ({ app }) => {
  await openWar(app);
  await button(app, 'Close the week').click();
  await expect(row(app, 'The coming Upkeep', 'Aldmark')).toContainText('17 BP');
  await app.expectAccessible();
  await button(app, 'Close week 1').dblclick();
  await button(app, 'Done').click();
  await button(app, 'Next day').dblclick({ delay: 80 });
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('9 Seedtime 1000');

  await app.restart();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('9 Seedtime 1000');
  await app.page.getByRole('link', { name: 'Aldmark' }).click();
  await expect(row(app, 'Ledger', 'Pikes')).toHaveCount(1);
  await expect(app.page.getByText('Net +17 BP')).toBeVisible();
});

test('the preview, the ledger, its export and the chart agree after four weeks', async ({ app }) => {
  await openWar(app, (game) => game.raise({ ...PIKES, name: 'Fallen' }, { status: 'destroyed' }));
  await button(app, 'Many weeks').click();
  await expect(row(app, 'The coming Upkeep', 'Aldmark').getByRole('cell').last()).toHaveText('8 BP');
  await button(app, 'Close 4 weeks').click();
  await button(app, 'Done').click();

  await app.page.getByRole('link', { name: /^Runs dry in week 7/ }).click();
  await button(app, 'Show Treasury, past and to come as a table').click();
  await expect(app.page.getByRole('row', { name: '4 8 8', exact: true })).toBeVisible();
  await app.page.getByLabel('It spends now').fill('3');
  await expect(app.page.getByText(/would run dry in week 6/)).toBeVisible();

  await app.page.getByRole('tab', { name: 'Ledger' }).click();
  await app.page.getByLabel('From week').fill('2.5');
  await expect(app.page.getByText('Those weeks cannot be read')).toBeVisible();
  await app.page.getByLabel('From week').fill('');
  await app.page.getByLabel('Search the ledger').fill('levy');
  await expect(app.page.getByText('Net −4 BP')).toBeVisible();
  await app.expectAccessible();
  const { text } = await app.savedFile(() => button(app, 'Export these lines as CSV').click());
  expect(text.trim().split('\r\n').slice(-2)).toEqual([
    '3,21 Seedtime 1000,Consumption,Levy,,-1,11',
    '4,28 Seedtime 1000,Consumption,Levy,,-1,8',
  ]);
});

test('quiet weeks stop before pay is missed, while the GM can still choose who is paid', async ({ app }) => {
  await openWar(app);
  await button(app, 'Many weeks').click();
  await app.page.getByLabel('How many weeks').fill('1001');
  await expect(app.page.getByText('Enter a whole number from 1 to 1,000')).toBeVisible();
  await app.page.getByLabel('How many weeks').fill('20');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('alert')).toContainText(
    'Stopped before the Upkeep of week 7Aldmark cannot pay Levy.',
  );

  await button(app, 'Pay Levy first').click();
  await expect(row(app, 'Pay of Aldmark', 'Pikes')).toContainText('Unpaid, owed 2 BP');
  await app.page.getByLabel('How many weeks').fill('1');
  await button(app, 'Close week 7').click();
  await button(app, 'Done').click();
  await expect(app.page.getByRole('list', { name: 'Needs a decision' })).toHaveText(
    /Pikes.*Owed 2 BP for 1 week; Morale 10; deserts in week 12/,
  );
  await app.expectAccessible();
});

test('typed taxes and a gift reach both ledgers', async ({ app }) => {
  await openWar(app, (game) => game.act('polity.setIncome', { polity: game.home, taxes: true }));
  await app.page.getByRole('switch', { name: 'Type dice' }).check();
  await button(app, 'Close the week').click();
  await expect(row(app, 'The coming Upkeep', 'Aldmark')).toContainText('17 to 27 BP');
  await button(app, 'Close week 1').click();
  await app.page.getByLabel('What the die shows').fill('14');
  await app.page.keyboard.press('Enter');
  await button(app, 'Done').click();

  await app.go('/polity');
  await expect(row(app, 'Ledger', 'Taxes')).toContainText('Economy check: rolled 14 (typed) + 10 = 24');
  await button(app, 'Gift or tribute').click();
  await app.page.getByLabel('BP', { exact: true }).fill('26');
  await button(app, 'Send').click();
  await expect(app.page.getByText('Aldmark has only 25 BP')).toBeVisible();
  await app.page.getByLabel('BP', { exact: true }).fill('5');
  await button(app, 'Send').click();
  await app.page.getByRole('combobox', { name: 'Polity' }).selectOption('Gravemarch');
  await expect(row(app, 'Ledger', 'From Aldmark')).toBeVisible();
  await expect(app.page.getByText('Net +5 BP')).toBeVisible();
});

test('a march into an enemy stops time and offers a battle', async ({ app }) => {
  await openWar(app, (game) => {
    const place = game.act('place.add', { name: 'Ford', polity: game.foe });
    game.raise({ ...LEVY, name: 'Wardens' }, { polity: game.foe, place });
  });
  await app.page.getByRole('link', { name: 'Map', exact: true }).click();
  await button(app, 'March all').click();
  await app.page.getByLabel('Distance in hexes').fill('6');
  await app.page.getByLabel('Ground on the way').selectOption('Forest or desert');
  await app.page.getByRole('dialog').getByLabel('To', { exact: true }).fill('Ford');
  await expect(app.page.getByText('Arrives on 4 Seedtime 1000, after 3 days')).toBeVisible();
  await app.page.getByRole('option', { name: 'Ford' }).click();
  await button(app, 'March').click();
  await expect(row(app, 'Marches', 'Ford')).toContainText(/Keep.*Ford.*0 of 6/);
  await app.expectAccessible();

  await app.go('/');
  await button(app, 'Close the week').click();
  await button(app, 'Advance to the arrival').click();
  await expect(app.page.getByRole('heading', { name: 'Meeting at Ford' })).toBeVisible();
  await button(app, 'Decide later').click();
  await button(app, 'Carry on').click();
  await expect(button(app, 'Close week 1')).toBeFocused();
  await button(app, 'Cancel').click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('4 Seedtime 1000');
  await button(app, 'Decide: Meeting at Ford').click();
  await button(app, 'Give battle').click();
  await expect(app.page).toHaveURL(/#\/battle\//);
  for (const name of ['Pikes', 'Levy', 'Wardens']) await expect(app.page.getByText(name).first()).toBeVisible();
});

test('a column that keeps living off the land stops time on the day that was stated', async ({ app }) => {
  await openWar(app, (game) => {
    const unit = game.raise({ ...LEVY, name: 'Scouts', move: 9 });
    game.forage(unit);
    game.act('march.begin', { units: [unit], to: { name: 'Ford' }, hexes: 16 });
  });
  await button(app, 'Many weeks').click();
  await expect(app.page.getByText('Scouts will reach Ford on 10 Seedtime 1000')).toBeVisible();
  await app.page.getByLabel('Keep living off the land').check();
  await expect(app.page.getByText('Scouts will reach Ford on 12 Seedtime 1000')).toBeVisible();
  await button(app, 'Advance to the arrival').click();
  await expect(app.page.getByText('It is now 12 Seedtime 1000')).toBeVisible();
});

test('a tax divisor that is hidden neither blocks the form nor is stored', async ({ app }) => {
  await openWar(app);
  await app.page.getByRole('link', { name: 'Aldmark' }).click();
  await app.page.getByRole('tab', { name: 'Income and pay' }).click();
  await button(app, 'Edit income').click();
  await app.page.getByLabel('Levy taxes').check();
  await app.page.getByLabel('Divided by', { exact: true }).fill('0');
  await app.page.getByLabel('Levy taxes').uncheck();
  await button(app, 'Add a line').click();
  await app.page.getByLabel('Name of line 1').fill('Tolls');
  await app.page.getByLabel('BP of line 1').fill('2,000');
  await button(app, 'Save').click();
  await expect(app.page.getByText('+1,997 BP')).toBeVisible();
});

test('a conquered polity leaves the war room, and its conqueror pays its army', async ({ app }) => {
  await openWar(app);
  await app.page.getByRole('link', { name: 'Aldmark' }).click();
  await button(app, 'Retire').click();
  await app.page.getByLabel('Conquered by').selectOption('Gravemarch');
  await app.page.getByLabel('They serve Gravemarch').check();
  await expect(app.page.getByText('Its force of 2 units changes its allegiance.')).toBeVisible();
  await app.page.keyboard.press('Enter');
  await expect(button(app, 'Recall')).toBeFocused();

  await app.go('/');
  await button(app, 'Close the week').click();
  await expect(row(app, 'The coming Upkeep', 'Gravemarch')).toContainText('17 BP');
  await expect(row(app, 'The coming Upkeep', 'Aldmark')).toHaveCount(0);
});
