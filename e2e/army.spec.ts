import { Aldmark } from '@warledger/shared/testing/aldmark';
import { PIKES } from '@warledger/shared/testing/test-war';
import type { Locator, Page } from 'playwright/test';
import { expect, test } from './harness/test';

const press = (within: Page | Locator, name: string | RegExp): Promise<void> =>
  within.getByRole('button', { name, exact: true }).click();

const dialogOf = (page: Page): Locator => page.getByRole('dialog').last();

async function expectFigures(within: Page | Locator, figures: string[]): Promise<void> {
  for (const name of figures) await expect(within.getByRole('button', { name, exact: true })).toBeVisible();
}

async function findUnits(page: Page, search: string): Promise<Locator> {
  await page.getByRole('searchbox', { name: 'Search the roster' }).fill(search);
  return page.getByRole('table', { name: 'Roster' });
}

test('a unit is mustered with a commander, equipped, split and disbanded', async ({ app }) => {
  const { page } = app;
  const dialog = dialogOf(page);
  await app.openCampaign(new Aldmark());
  await app.go('/army');

  await press(page, 'Muster');
  await dialog.getByLabel('Name', { exact: true }).fill('Quarry Pikes');
  await dialog.getByLabel('Or head count').fill('5');
  await press(dialog, 'Muster');
  await expect(dialog.getByLabel('Or head count')).toBeFocused();
  await dialog.getByLabel('Or head count').fill('250');
  await dialog.getByLabel('Soldiers’ HD').fill('2.5');
  await press(dialog, 'Muster');
  await expect(dialog.getByLabel('Soldiers’ HD')).toHaveAccessibleDescription(/whole number from 0 to 100/);
  await dialog.getByLabel('Soldiers’ HD').fill('2');
  await dialog.getByRole('checkbox', { name: 'Improved Weapons' }).check();
  await dialog.getByPlaceholder('Add an ability').pressSequentially('tramp');
  await page.keyboard.press('Enter');
  await dialog.getByLabel('Commander', { exact: true }).selectOption('A new commander…');
  await dialog.getByLabel('Commander’s name').fill('Tam Flint');
  await dialog.getByLabel('Leadership').fill('15');
  await expectFigures(dialog, ['Unit HD 3', 'hp 12', 'OM +5', 'Morale 15']);
  await expect(dialog.getByRole('row', { name: 'Price 18 BP' })).toBeVisible();
  await app.expectAccessible();
  await press(dialog, 'Muster');
  await expect(dialog).toContainText('Aldmark has no Foreign Quarter, Military Academy or Smithy');
  await press(dialog, 'Overrule');

  const roster = await findUnits(page, 'quarry');
  await roster.getByRole('link', { name: 'Quarry Pikes' }).click();
  await press(page, 'Equip');
  await dialog.getByLabel('Resource').selectOption('magic-weapons');
  await dialog.getByLabel('A gift or plunder').check();
  await press(dialog, 'Grant it');
  await expect(dialog).toBeHidden();
  await page.getByRole('button', { name: 'OM +6' }).focus();
  await expect(page.getByRole('tooltip')).toContainText(/Improved Weapons.*Magic Weapons/);
  await app.expectAccessible();

  await press(page, 'More');
  await page.getByRole('menuitem', { name: 'Split' }).click();
  await press(dialog, 'Split');
  await page.goBack();
  await expect(page.getByRole('status').filter({ hasText: '3 units · 250 men' })).toBeVisible();
  await page.getByLabel('Tick every unit shown').check();
  await press(page, 'More');
  await page.getByRole('menuitem', { name: 'Disband' }).click();
  await press(dialog, 'Disband');
  await expect(page.getByText('No unit matches')).toBeVisible();
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(roster.getByRole('link', { name: /Quarry Pikes/ })).toHaveCount(3);
});

test('a commander learns a boon past the cap, is captured and is ransomed', async ({ app }) => {
  const { page } = app;
  const dialog = dialogOf(page);
  await app.openCampaign(new Aldmark(2000));
  await app.go('/commanders');

  await press(page, 'New commander');
  await dialog.getByLabel('Commander’s name').fill('Tam Flint');
  await dialog.getByLabel('Level').fill('1');
  await dialog.getByLabel('Office').selectOption('councilor');
  await press(dialog, 'Commission');
  await page.getByRole('searchbox', { name: 'Search the commanders' }).fill('flint');
  await page.getByRole('link', { name: 'Tam Flint' }).click();

  await press(page, 'Teach a boon');
  await press(dialog, 'Learn Loyalty');
  await expect(page.getByText('no effect: already learned')).toBeVisible();
  await expectFigures(page, ['Morale given +2']);
  await press(page, 'Teach a boon');
  await press(dialog, 'Learn Triage');
  await expect(dialog).toContainText('no room for another boon before level 3');
  await press(dialog, 'Overrule');
  await expect(page.getByText('2 of 1')).toBeVisible();

  await press(page, 'More');
  await page.getByRole('menuitem', { name: 'Take captive' }).click();
  await press(dialog, 'Take captive');
  await expect(page.getByText('Held by Gravemarch for a ransom of 1 BP.')).toBeVisible();
  await app.expectAccessible();
  await press(page, 'Ransom');
  await dialog.getByLabel('Price in BP').fill('1,000');
  await press(dialog, 'Pay the ransom');
  await expect(page.getByText('Tam Flint is ransomed from Gravemarch for 1,000 BP.')).toBeVisible();
});

test('namesakes are told apart, and an edit moves hp with the maximum', async ({ app }) => {
  const { page } = app;
  const dialog = dialogOf(page);
  const play = new Aldmark();
  play.muster(PIKES);
  play.muster(PIKES);
  await app.openCampaign(play);
  await app.go('/army');

  await page.getByLabel('Tick Pikes #2').check();
  await press(page, 'Edit');
  await dialog.getByLabel('Soldiers’ HD').fill('3');
  await expect(dialog.getByLabel('Current hp')).toHaveValue('20');
  await press(dialog, 'Save');
  await page.getByLabel('Tick Pikes #1').check();
  await press(page, 'Merge');
  await expect(dialog).toContainText('Pikes #2 would change: HD 3 → 2.');
  await dialog.getByLabel('Merge into').selectOption('Pikes #2 (Aldmark, Size V)');
  await expect(dialog).toContainText('Pikes #1 would change: HD 2 → 3.');
});
