import { expect, test } from './harness/test';

test('the palette finds a rule, a unit and an action from the keyboard', async ({ app }) => {
  await app.openSample();
  const find = async (words: string): Promise<void> => {
    await app.page.keyboard.press('ControlOrMeta+k');
    await app.page.getByRole('textbox', { name: 'Find anything' }).fill(words);
    await app.page.keyboard.press('Enter');
  };
  await find('petrif');
  await expect(app.page.getByRole('term').first()).toContainText('Petrification');
  await find('ducal guard');
  await expect(app.page.getByRole('heading', { level: 1 })).toContainText('Ducal Guard');
  await find('muster a');
  await expect(app.page.getByRole('dialog', { name: /Muster/ })).toBeVisible();
  await app.page.keyboard.press('Escape');
  await app.page.keyboard.press('Alt+Digit1');
  await expect(app.page.getByRole('link', { name: 'War room' })).toHaveAttribute('aria-current', 'page');
});

test('a GM writes a boon and changes a house rule, and both outlast a restart', async ({ app }) => {
  await app.openSample();
  await app.go('/rules/custom');
  await app.page.getByRole('button', { name: 'New boon' }).click();
  await app.page.getByLabel('Name', { exact: true }).fill('Loyalty');
  await app.page.getByLabel('How much').fill('3');
  await app.page.getByLabel('When').selectOption('firstRound');
  await app.page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(app.page.getByText('Loyalty is already in the rules')).toBeVisible();
  await app.expectAccessible();
  await app.page.getByLabel('Name', { exact: true }).fill('First Blood');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('dialog')).toHaveCount(0);

  await app.page.getByRole('tab', { name: 'House rules' }).click();
  await app.page.getByText('Capped', { exact: true }).click();
  await expect(app.page.getByText('no more than its Unit HD')).toBeVisible();

  await app.restart();
  await app.page.getByRole('link', { name: 'Rules' }).click();
  await app.page.getByLabel('Search the rules').fill('first blood');
  await expect(app.page.getByRole('definition').first()).toHaveText('+3 OM in round 1.');
  await app.page.getByLabel('Search the rules').fill('natural 1');
  await expect(app.page.getByRole('definition').first()).toContainText('no more than its own Unit HD');
  await app.page.getByRole('tab', { name: 'House rules' }).click();
  await expect(app.page.getByRole('radio', { name: 'Capped' })).toBeChecked();
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(app.page.getByRole('radio', { name: 'Capped' })).not.toBeChecked();
});
