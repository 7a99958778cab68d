import { Playthrough } from '@warledger/shared/6-app/registry/playthrough';
import { Rehearsal } from '@warledger/shared/testing/rehearsal';
import type { Page } from 'playwright/test';
import { expect, test } from './harness/test';

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).last().click();
}

async function typeRoll(page: Page, label: string, total: number): Promise<void> {
  const dialog = page.getByRole('dialog').filter({ hasText: label });
  await dialog.getByRole('textbox').fill(String(total));
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
}

test('a scene’s victory points turn its battle’s modifier, and show in the printed report', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('/scenes');
  await page.getByRole('link', { name: 'The duel on the dyke' }).click();
  await press(page, 'Run until the next shot');
  await page.getByRole('tab', { name: 'Objectives' }).click();
  await expect(page.getByText(/more points would give Duchy of Averlock \+4/)).toBeVisible();
  await page.getByRole('checkbox', { name: 'Wreck the Cinder scorpion' }).click();
  await expect(page.getByText('+4 OM and AC to Duchy of Averlock')).toBeVisible();

  await page.getByRole('link', { name: 'Second Battle of Gull’s Ford' }).first().click();
  await press(page, 'Begin the battle');
  await expect(page.getByRole('columnheader', { name: /^Duchy of Averlock/ })).toContainText('PCs Won');
  await press(page, 'To the end');
  await page.getByRole('menuitem', { name: /built-in commander/ }).click();
  await press(page, 'Apply the aftermath');
  await page.waitForURL(/history\/report/);
  await press(page, 'Print');
  const { text } = await app.savedPdf(() => press(page, 'Save as PDF'));
  expect(text).toMatch(/earned 70 victory points.*gave Duchy of Averlock \+4 OM and AC/);
  expect(text).toMatch(
    /The duel on the dyke.*Achieved: Wreck the Cinder scorpion.*Heron’s Beak \(heavy ballista\) hit/,
  );
});

test('a catapult is warned of a bad shot, takes typed dice, and is as it was after a restart', async ({ app }) => {
  let { page } = app;
  await app.openCampaign(new Playthrough({ name: 'A siege', polities: [{ name: 'Aldmark', treasury: 20 }] }));
  await app.go('/scenes');
  await press(page, 'New scene');
  await page.getByLabel('Title').fill('The postern');
  await press(page, 'Open the scene');
  await press(page, 'Add a wall or gate');
  await page.getByLabel('Name').fill('Postern wall');
  await press(page, 'Add it');
  await press(page, 'Add an engine');
  await press(page, 'Add the engine');

  await press(page, 'Target');
  await page.getByLabel('Target', { exact: true }).selectOption('Postern wall');
  await page.getByLabel('Distance, ft').fill('50');
  await expect(page.getByText('50 feet is too close')).toBeVisible();
  await page.getByLabel('Distance, ft').fill('300');

  await press(page, 'Give the order');
  await expect(page.getByRole('article', { name: 'Heavy mangonel' })).toContainText('−1 against AC 15, hits on 16+');

  await page.getByRole('switch', { name: 'Type dice' }).check();
  await press(page, 'Run until the next shot');
  await typeRoll(page, 'aiming check', 10);
  await typeRoll(page, 'loading check', 10);
  await typeRoll(page, 'Strength check', 9);
  await typeRoll(page, 'Heavy mangonel: attack', 16);
  await typeRoll(page, 'Heavy mangonel: damage', 28);
  await expect(page.getByRole('img', { name: 'On target, covering Postern wall' })).toBeVisible();
  await app.expectAccessible();

  page = await app.restart();
  await page.getByRole('link', { name: 'Scenes' }).first().click();
  await page.getByRole('link', { name: 'The postern' }).click();
  await expect(page.getByRole('log')).toContainText('d20 rolled 16 typed −1 = 15 against AC 15');
  await expect(page.getByRole('img', { name: '70 of 90 hp' })).toBeVisible();
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByRole('img', { name: '90 of 90 hp' })).toBeVisible();
  await expect(page.getByRole('log')).not.toContainText('typed');
});

test('neither a removed creature nor a hidden field stops a form', async ({ app }) => {
  const { page } = app;
  const play = new Rehearsal();
  play.add('Ogre', { side: 'enemies' });
  await app.openCampaign(play);
  await app.go(`/scenes/${play.scene}/Volleys`);
  await press(page, 'Add a target');
  await page.getByLabel('In rows of').fill('many');
  await page.getByLabel('Volley', { exact: true }).selectOption('Concentrated');
  await page.getByRole('tab', { name: 'Morale' }).click();
  await press(page, 'More for Ogre');
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await page.getByRole('tab', { name: 'Volleys' }).click();
  await expect(page.getByText('is taken out of the line of fire')).toBeVisible();
  await press(page, 'Loose the volley');
  await expect(page.getByRole('log')).toContainText('a concentrated volley of 10 arrows');

  await page.getByRole('tab', { name: 'Siege' }).click();
  await press(page, 'Add an engine');
  await page.getByLabel('Aid the loading').fill('2.5');
  await page.getByLabel('Type', { exact: true }).selectOption('Light ballista');
  await press(page, 'Add the engine');
  await expect(page.getByRole('article', { name: 'Light ballista' })).toBeVisible();
});

test('a commander is promoted and changes aura, and a table is edited', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('/commanders');
  await page.getByRole('link', { name: 'Wren Ashby' }).first().click();
  await press(page, 'Promote');
  await expect(page.getByText('Commander rating 4')).toBeVisible();
  await press(page, 'Auras');
  await expect(page.getByRole('row', { name: /Doublestrike/ })).toContainText('Needs commander rating 5');
  await press(page, 'Choose Elf Commander');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('Elves save at +2.')).toBeVisible();

  await app.go('/rules');
  await page.getByRole('tab', { name: /tables/i }).click();
  const damage = page.getByLabel('Heavy mangonel: Damage');
  await damage.fill('lots');
  await damage.press('Enter');
  await expect(page.getByText('Enter dice such as 3d8')).toBeVisible();
  const price = page.getByLabel('Heavy mangonel: Price, gp');
  await price.fill('2,000');
  await price.blur();
  await expect(price).toHaveValue('2000');
  await damage.fill('7d6');
  await damage.press('Enter');
  await expect(page.getByText('Your changes are in bold')).toBeVisible();
  await app.go('/scenes');
  await page.getByRole('link', { name: 'The duel on the dyke' }).click();
  await expect(page.getByRole('article', { name: 'Old Grudge' })).toContainText('7d6');
});
