import type { Locator, Page } from 'playwright/test';
import type { App } from './harness/app';
import { expect, test } from './harness/test';

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
const row = (page: Page, unit: string): Locator =>
  page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: new RegExp(`^${unit}`) }) });
const log = (page: Page): Locator => page.getByRole('region', { name: 'Log' });

async function newBattle(app: App): Promise<Page> {
  await app.openSample();
  await app.go('/battle');
  await button(app.page, 'New battle').click();
  return app.page;
}

async function addThrowaway(page: Page, side: string, name: string, size: string, ac: number): Promise<void> {
  const form = page.getByRole('form', { name: `Throwaway for ${side}` });
  await form.getByLabel('Throwaway’s name').fill(name);
  await form.getByLabel('Size').selectOption(size);
  await form.getByLabel('AC', { exact: true }).fill(`${ac}`);
  await form.getByLabel('AC', { exact: true }).press('Enter');
  await expect(button(page, `Remove ${name}`)).toBeVisible();
}

async function ruleOn(page: Page, unit: string, ruling: string): Promise<void> {
  await button(page, `Rule on ${unit}`).click();
  await page.getByRole('menuitem', { name: ruling }).click();
}

test('a GM types the dice, rules, undoes by phase and resumes after a restart', async ({ app }) => {
  let page = await newBattle(app);
  await expect(button(page, 'Begin the battle')).toBeDisabled();
  await addThrowaway(page, 'Attackers', 'Pikes', 'V', 14);
  await addThrowaway(page, 'Defenders', 'Levy', 'V', 12);
  await button(page, 'Begin the battle').click();
  await expect(row(page, 'Pikes')).toContainText('hits on 9+, a 1 costs 7 hp');

  await page.getByLabel('Tactic of Pikes').selectOption('Full Defense');
  await expect(page.getByText(/Full Defense needs a commander with the Defensive Tactics/)).toBeVisible();
  await page.getByLabel('Tactic of Pikes').selectOption('Standard');
  await page.getByLabel('d20 for Pikes').fill('21');
  await expect(page.getByText('d20 cannot show 21')).toBeVisible();
  await expect(button(page, 'Play the round')).toBeDisabled();

  // 11 + 4 against AC 12 deals 3, which calls for no rout check.
  await page.getByLabel('d20 for Pikes').fill('11');
  await page.keyboard.press('Enter');
  await page.keyboard.type('2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Round 2', exact: true })).toBeVisible();
  await expect(log(page).getByRole('listitem').first()).toHaveText(/hits for 3\.typedd20 11 \+4 = 15 vs AC 12 → 3/);

  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(button(page, 'Play Melee phase')).toBeVisible();
  await expect(page.getByLabel('d20 for Pikes')).toHaveValue('11');
  await expect(row(page, 'Levy').getByRole('img')).toHaveAccessibleName('16 of 16 hp');

  await ruleOn(page, 'Pikes', 'Add a modifier');
  await page.getByRole('dialog').getByLabel('Name').fill('Bless');
  await page.keyboard.press('Enter');
  await expect(log(page)).toContainText('Ruling: Pikes has +2 to its OM for the round (Bless)');

  page = await app.restart();
  await app.go('/battle');
  await button(page, 'Play on').click();
  await expect(row(page, 'Pikes')).toContainText('hits on 7+, a 1 costs 5 hp');
  await page.keyboard.press('d');
  await page.keyboard.type('20');
  await page.keyboard.press('Enter');
  await page.keyboard.type('2');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('heading', { name: 'Victory for Attackers after 1 round' })).toBeVisible();
});

test('the aftermath previews a campaign unit’s fate, and applies it once', async ({ app }) => {
  await app.openSample();
  const { page } = app;
  await app.go('/battle');
  await page.getByRole('link', { name: 'Second Battle of Gull’s Ford' }).click();
  await button(page, 'Begin the battle').click();
  const fallen = await page.getByRole('rowheader').first().locator('[title] [title]').innerText();

  await button(page, 'Rulings').click();
  await page.getByRole('menuitem', { name: 'Bring in reinforcements' }).click();
  await page.getByLabel('They join').selectOption('1');
  await page.getByLabel('Throwaway’s name').fill('Ferrymen');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Arrived: Ferrymen.')).toBeVisible();
  await button(page, 'Done').click();
  await ruleOn(page, fallen, 'It is defeated');
  await expect(row(page, fallen)).toContainText('Defeated');
  await app.expectAccessible();
  await button(page, 'Rulings').click();
  await page.getByRole('menuitem', { name: 'Surrender of' }).first().click();

  const checklist = page.getByRole('region', { name: fallen, exact: true });
  await expect(checklist).toContainText('Destroyed');
  await checklist.getByRole('textbox', { name: /^Fate of/ }).fill('50');
  await checklist.getByLabel(/^Ransom of/).fill('33');
  await page.keyboard.press('Enter');
  await expect(checklist).toContainText(/Fate 50 \(typed\) on d100: .* is taken captive by .*, and held for 33 BP/);
  await app.expectAccessible();

  await button(page, 'Apply the aftermath').dblclick();
  await expect(page).toHaveURL(/history\/report/);
  await expect(page.getByText(/held for 33 BP/)).toHaveCount(1);
  await app.go('/battle');
  await expect(
    page.getByRole('table', { name: 'Battles lately fought' }).getByText('Second Battle of Gull’s Ford'),
  ).toHaveCount(1);
});

test('a battle that cannot end is offered as a draw', async ({ app }) => {
  const page = await newBattle(app);
  await addThrowaway(page, 'Attackers', 'Wraiths', 'III', 12);
  await addThrowaway(page, 'Defenders', 'Shades', 'III', 12);
  await button(page, 'Begin the battle').click();
  for (const unit of ['Wraiths', 'Shades']) {
    await ruleOn(page, unit, 'Grant an ability');
    await page.getByLabel('For the rest of this battle').selectOption('Incorporeal');
    await button(page, 'Grant').click();
  }
  await expect(page.getByText('Neither side can harm the other.')).toBeVisible();
  await button(page, 'Call it a draw').click();
  await expect(page.getByRole('heading', { name: /^A stalemate/ })).toBeVisible();
});
