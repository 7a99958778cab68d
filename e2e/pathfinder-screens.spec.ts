import type { Locator, Page } from 'playwright/test';
import { expect, test } from './harness/test';

const OF_THE_OTHER_GAME = /.{0,30}(\b(HD|AC|[Uu]nits?|[Pp]olit(y|ies)|2d10|at or under)\b|\{[\w ]+\}).{0,30}/g;
const SCREENS = [
  '',
  'polity',
  'army',
  'commanders',
  'map',
  'battle',
  'forecast/imagined',
  'history',
  'rules',
  'rules/house',
];

const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });

async function expectOwnWords(page: Page): Promise<void> {
  expect((await page.locator('body').innerText()).match(OF_THE_OTHER_GAME)).toBeNull();
}

test('a GM begins a Pathfinder campaign, musters, fights and reads the report, all in its words', async ({ app }) => {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await button(page, 'Credits').click();
  await expect(dialog).toContainText(/15\. COPYRIGHT NOTICE.*Ultimate Campaign\. © 2013.*Warledger\. ©/);
  await page.keyboard.press('Escape');
  await button(page, /New campaign/).click();
  await dialog.getByLabel('Campaign name').fill('The Stolen Lands');
  await dialog.getByLabel(/^Rules/).selectOption('Pathfinder');
  await dialog.getByRole('group', { name: 'Kingdom 1' }).getByLabel('Name').fill('Fenmark');
  await dialog.getByRole('group', { name: 'Kingdom 2' }).getByLabel('Name').fill('Karst');
  await button(page, 'Begin the war').click();

  await page.getByRole('link', { name: 'Armies' }).click();
  await button(page, /^Muster/)
    .first()
    .click();
  await dialog.getByLabel('Name', { exact: true }).fill('Fen Spears');
  await dialog.getByLabel('Soldiers’ CR').selectOption('1/3');
  await expect(button(page, 'ACR 1/3')).toBeVisible();
  // Huge is four steps up from CR 1/3: ACR 3, with 3 × 4.5 hp and DV 13.
  await dialog.getByLabel('Size').selectOption('Huge');
  await dialog.getByLabel('Hit die').selectOption('d8');
  await expect(button(page, 'hp 13')).toBeVisible();
  await button(page, 'Enter printed figures').click();
  await dialog.getByRole('textbox', { name: 'DV' }).fill('15');
  await expect(dialog).toContainText('13, +2 as printed');
  await button(page, 'Add own text').click();
  await page.keyboard.type('Knows the marsh paths');
  await app.expectAccessible();
  await expectOwnWords(page);
  await dialog.getByRole('button', { name: /^Muster/ }).click();
  await expect(button(page, 'DV 15')).toBeVisible();

  await app.go('/battle');
  await button(page, 'New battle').click();
  await page.getByPlaceholder('Add from the roster').first().fill('Fen Spears');
  await page.getByRole('option', { name: /^Fen Spears/ }).click();
  await page.keyboard.press('Escape');
  const quick = page.getByRole('form', { name: 'Throwaway for Defenders' });
  await quick.getByLabel('CR').selectOption('3');
  await quick.getByLabel('Throwaway’s name').fill('Ogres');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Remove Ogres')).toBeVisible();
  await expectOwnWords(page);
  await button(page, 'Begin the battle').click();

  // Medium, CR 3 and a d10 give the Ogres 16 hp and DV 13. A natural 20 is not doubled, and deals 20 + 3 − 13.
  await expect(page.getByText('For you to rule on: Knows the marsh paths')).toBeVisible();
  await page.getByLabel('d20 for Fen Spears').fill('20');
  await page.getByLabel('d20 for Ogres').fill('1');
  await button(page, 'Play the round').click();
  await expect(page.getByText('Setback', { exact: true })).toBeVisible();
  await expect(page.getByText('6/16')).toBeVisible();
  await page.getByLabel('Strategy of Fen Spears').selectOption('Reckless');
  await page.getByLabel('d20 for Fen Spears').fill('20');
  await expectOwnWords(page);
  await button(page, 'Play the round').click();
  await button(page, 'Apply the aftermath').click();

  const report = page.getByRole('main');
  await expect(report).toContainText('Rolled 20 (d20, typed) + OM 3 = 23 against DV 13');
  await expect(report).toContainText(/\+ Morale .* against DC 20/);
  await expect(report).toContainText('As printed: DV 2 higher');
  await expectOwnWords(page);

  for (const screen of SCREENS) {
    await app.go(`/${screen}`);
    await app.settle();
    await expectOwnWords(page);
  }
});
