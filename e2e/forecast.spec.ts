import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Table } from '@warledger/shared/testing/table';
import { LEVY, PIKES } from '@warledger/shared/testing/test-war';
import type { Locator } from 'playwright/test';
import type { App } from './harness/app';
import { expect, test } from './harness/test';

/** Thousands of trials take minutes where Electron is emulated. */
const TRIALS_PLAYED = { timeout: 300_000 };

const button = (app: App, name: string): Locator => app.page.getByRole('button', { name, exact: true });
const tab = (app: App, name: string): Locator => app.page.getByRole('tab', { name });

/** The first side's chance, once every trial is in. */
async function firstChance(app: App): Promise<number> {
  await expect(app.page.getByText('10,000 played')).toBeVisible(TRIALS_PLAYED);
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
  await expect(app.page.getByText('4,000 sets of dice')).toBeVisible(TRIALS_PLAYED);
  await expect(app.page.getByRole('row').nth(1)).toContainText('strategy');
  await tab(app, 'Best purchases').click();
  await expect(app.page.getByRole('row').filter({ hasText: 'Improved Weapons' })).toContainText('5 BP+1');

  await tab(app, 'Balance').click();
  await app.page.getByLabel('Chance for Red to win').fill('150');
  await button(app, 'Find enemy sizes').click();
  await expect(app.page.getByText('Enter a whole number from 1 to 99')).toBeVisible();
  await app.page.getByLabel('Chance for Red to win').fill('46');
  await button(app, 'Find enemy sizes').click();
  await expect(app.page.getByText('Levy: V', { exact: true })).toBeVisible(TRIALS_PLAYED);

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
  await expect(app.page.getByText(/same [1-6],\d{3} sets of dice/)).toBeVisible(TRIALS_PLAYED);
  await button(app, 'Buy').first().click();
  await expect(app.page.getByRole('status').first()).toContainText(/Saved: (Buy|Equip)/);
  await tab(app, 'Odds').click();
  expect(await firstChance(app)).toBeLessThan(before);
});

test('sizes and advice that were tried go into the real plan, in one step', async ({ app }) => {
  const table = new Table();
  const battle = table.plan([table.ours(PIKES)], [table.theirs({ ...LEVY, ac: 14 })]);
  await app.openCampaign(table);
  const { page } = app;
  await app.go(`/forecast/${battle}`);
  await tab(app, 'Balance').click();
  await page.getByLabel('Chance for Aldmark to win').fill('48');
  await button(app, 'Find enemy sizes').click();
  const proposed = await page.getByText('Levy: III → ').first().innerText(TRIALS_PLAYED);
  const size = proposed.split(' ').at(-1);
  await button(app, 'Try these').first().click();

  await button(app, 'Edit Pikes').click();
  await page.getByLabel('Strategy').selectOption('Reckless');
  await button(app, 'Put it on the field').click();
  await button(app, 'Plan it as a battle').click();
  await expect(page.getByRole('dialog')).toContainText(`Levy in the campaign, at no price: Size from III to ${size}`);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /overrule/i })
    .click();
  await expect(page).toHaveURL(new RegExp(`/battle/${battle}$`));
  await expect(page.getByRole('row', { name: /Pikes/ })).toContainText('Reckless');
  await expect(page.getByRole('row', { name: /Levy/ })).toContainText(`Size ${size}`);
  await expect(button(app, 'Edit Pikes')).toHaveCount(0);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('row', { name: /Levy/ })).toContainText('Size III');
  await page.getByRole('link', { name: 'Full forecast' }).click();
  await button(app, 'Imagine it otherwise').click();
  await expect(page.getByRole('dialog', { name: 'Replace the imagined battle?' })).toBeVisible();
});

test('a plan says who cannot fight, and neither it nor its aftermath goes on past an unread number', async ({
  app,
}) => {
  const table = new Table();
  const gone = table.ours({ ...PIKES, name: 'Horse' });
  const levy = table.theirs(LEVY, { leader: { name: 'Maud', level: 3, leadership: 12 } });
  const battle = table.plan([gone, table.ours(PIKES)], [levy]);
  table.act('unit.disband', { units: [gone] }, { overrule: true });
  const led = table.theirs(LEVY, { leader: { name: 'Hild', level: 3, leadership: 12 } });
  const ended = table.open([table.ours(PIKES)], [led]);
  table.rule(ended, { kind: 'hp', unit: 1, hp: 0 });
  await app.openCampaign(table);
  const { page } = app;

  await app.go(`/battle/${battle}`);
  await expect(page.getByText(/Horse is no longer under arms/).first()).toBeVisible();
  await button(app, 'Take it out').click();
  await expect(page.getByText(/Horse is no longer under arms/)).toHaveCount(0);
  await page.getByRole('region', { name: 'Defenders' }).getByRole('button', { name: 'Fortified' }).click();
  await page.getByLabel('Walls Defense').fill('2.000');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('“2.000” is not a number')).toBeVisible();
  await expect(button(app, 'Begin the battle')).toBeVisible();

  await app.go(`/battle/${ended}`);
  await page.getByRole('textbox', { name: /^Fate of Hild/ }).fill('50');
  await page.getByLabel('Ransom of Hild').fill('ten');
  await page.keyboard.press('Tab');
  await button(app, 'Apply the aftermath').click();
  await expect(page.getByLabel('Ransom of Hild')).toBeFocused();
  await page.getByLabel('Ransom of Hild').fill('1,000');
  await button(app, 'Apply the aftermath').click();
  await expect(page).toHaveURL(/history\/report/);
  await expect(page.getByText(/held for 1,000 BP/)).toBeVisible();
});
