import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from 'playwright/test';
import type { App } from './harness/app';
import { expect, test } from './harness/test';

const button = (app: App, name: string): Locator => app.page.getByRole('button', { name, exact: true });
const tab = (app: App, name: string): Locator => app.page.getByRole('tab', { name });

/** The first side's chance, once every trial is in. */
async function firstChance(app: App): Promise<number> {
  await expect(app.page.getByText('10,000 played')).toBeVisible({ timeout: 60_000 });
  return Number.parseInt(await app.page.getByLabel('Chances').locator('b').first().innerText(), 10);
}

async function openScenario(app: App, scenario: object): Promise<void> {
  const path = join(app.folder, 'scenario.json');
  await writeFile(path, JSON.stringify(scenario));
  await app.chooseFile(path, () => button(app, 'Open scenario').click());
}

const duel = (red: object = {}): object => ({
  rules: { routChecks: 'off' },
  orders: 'fixed',
  sides: [
    { name: 'Red', units: [{ name: 'Pikes', size: 'V', hd: 2, ac: 14, ...red }] },
    { name: 'Blue', units: [{ name: 'Levy', size: 'III', hd: 2, ac: 12 }] },
  ],
});

test('a scenario is opened, forecast, counselled, balanced and saved, and the campaign is untouched', async ({
  app,
}) => {
  await app.openSample();
  const [file = ''] = (await readdir(app.library)).filter((name) => name.endsWith('.warledger'));
  const before = await readFile(join(app.library, file), 'utf8');
  await app.go('/forecast');

  await openScenario(app, duel({ abilities: ['Trampel'] }));
  await expect(app.page.getByRole('alert')).toContainText(/sides\[0\]\.units\[0\]\.abilities\[0\].*Trample/);
  await app.page.getByRole('alert').getByRole('button').click();

  // The exact odds of this duel are 82.96%, and of equal cohorts 46.39%.
  await openScenario(app, duel());
  await expect(app.page.getByLabel('Chances')).toContainText('Red');
  expect(Math.abs((await firstChance(app)) - 83)).toBeLessThanOrEqual(2);
  await button(app, 'Edit Levy').click();
  await app.page.getByLabel('Size', { exact: true }).selectOption('V');
  await app.page.getByRole('textbox', { name: 'AC', exact: true }).fill('14');
  await button(app, 'Put it on the field').click();
  expect(Math.abs((await firstChance(app)) - 46)).toBeLessThanOrEqual(2);
  await app.expectAccessible();

  await tab(app, 'Best orders').click();
  await expect(app.page.getByText('4,000 sets of dice')).toBeVisible({ timeout: 60_000 });
  await expect(app.page.getByRole('row').last()).toContainText('Withdraw');
  await tab(app, 'Best purchases').click();
  await expect(app.page.getByRole('row').filter({ hasText: 'Improved Weapons' })).toContainText('5 BP+1');

  await tab(app, 'Balance').click();
  await app.page.getByLabel('Chance for Red to win').fill('150');
  await button(app, 'Find enemy sizes').click();
  await expect(app.page.getByText('Enter a whole number from 1 to 99')).toBeVisible();
  await app.page.getByLabel('Chance for Red to win').fill('46');
  await button(app, 'Find enemy sizes').click();
  await expect(app.page.getByText('Levy: V', { exact: true })).toBeVisible({ timeout: 60_000 });

  await app.page.reload();
  const saved = await app.savedFile(() => button(app, 'Save scenario').click());
  expect(JSON.parse(saved.text).sides[1].units).toMatchObject([{ name: 'Levy', size: 'V', ac: 14 }]);
  expect(await readFile(join(app.library, file), 'utf8')).toBe(before);
});

test('a long forecast can be stopped, and a planned battle’s odds follow a purchase', async ({ app }) => {
  await app.openSample();
  await app.go('/forecast');
  const before = await firstChance(app);
  await app.page.getByLabel('Trials', { exact: true }).selectOption('1000000');
  await button(app, 'Stop').click();
  await expect(app.page.getByRole('progressbar')).toHaveCount(0);

  await tab(app, 'Best purchases').click();
  await expect(app.page.getByText(/same [1-6],\d{3} sets of dice/)).toBeVisible({ timeout: 60_000 });
  await button(app, 'Buy').first().click();
  await expect(app.page.getByRole('status').first()).toContainText(/Saved: (Buy|Equip)/);
  await tab(app, 'Odds').click();
  expect(await firstChance(app)).toBeLessThan(before);
});
