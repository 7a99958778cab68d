import { expect, test } from './harness/test';

/** The formula would give it 5 hp, DV 11 and OM +1. */
const BLOCK = `Reed Slingers XP 400
N Medium army of humans (warrior 3)
hp 7; ACR 1
DV 13; OM +2
Speed 2; Consumption 1`;

test('a GM opens the Pathfinder sample, chooses a won tactic, splits and combines an army, and pastes another', async ({
  app,
}) => {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Open the Pathfinder sample' }).click();

  await page.getByRole('link', { name: 'Otter Bridge Foot', exact: true }).click();
  await page.getByRole('button', { name: 'Choose 1 tactic' }).click();
  await dialog.getByRole('button', { name: 'Learn Defensive Wall' }).click();
  await expect(page.getByRole('button', { name: 'Forget Defensive Wall' })).toBeVisible();

  await page.getByRole('button', { name: 'Relieve' }).click();
  await expect(page.getByText(/loses 1 Morale a week/)).toBeVisible();
  expect(await app.accessibilityFaults()).toEqual([]);
  await page.getByRole('button', { name: 'Promote a soldier' }).click();
  await expect(page.getByText(/loses 1 Morale a week/)).toBeHidden();

  await page.getByRole('button', { name: /^More/ }).click();
  await page.getByRole('menuitem', { name: 'Split…' }).click();
  await dialog.getByRole('button', { name: 'Split', exact: true }).click();
  await expect(dialog).toBeHidden();

  await app.go('/army');
  for (const name of [/Otter Bridge Foot$/, /Otter Bridge Foot 2$/]) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('button', { name: 'Combine' }).click();
  await expect(dialog).toContainText('combine as Otter Bridge Foot, Large');
  await dialog.getByRole('button', { name: 'Combine', exact: true }).click();
  await expect(dialog).toBeHidden();

  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await dialog.getByLabel(/^Or paste/).fill(BLOCK);
  await dialog.getByRole('button', { name: 'Preview' }).click();
  await dialog.getByRole('button', { name: 'Import 1 army' }).click();
  await expect(page.getByRole('row', { name: /Reed Slingers/ })).toContainText(/7\/7\s*13\s*\+2/);
});
