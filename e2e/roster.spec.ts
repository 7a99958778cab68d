import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Aldmark } from '@warledger/shared/testing/aldmark';
import type { Locator, Page } from 'playwright/test';
import { expect, test } from './harness/test';

const fixture = (name: string): string =>
  fileURLToPath(new URL(`../shared/src/5-papers/roster/fixtures/${name}`, import.meta.url));

const press = (within: Page | Locator, name: string): Promise<void> =>
  within.getByRole('button', { name, exact: true }).click();

const OLD_SCHOOL = [
  'Spring muster',
  'Name;Men;HD;AC;Abilities;Captain;Place;Banner',
  '\xa3ucznicy;120;2;6;Feer;Tam;Ford;red',
  '=1+1;500;1;4;evasion;;ford',
  `${'The Very Long Company '.repeat(3)}of the Ford 2;100;x;12`,
  'Levy;100;y;12',
];

test('a roster is asked about, mended, imported in one step and exported', async ({ app }) => {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const path = join(app.folder, 'old-school.csv');
  await writeFile(path, OLD_SCHOOL.join('\r\n'), 'latin1');
  await app.openCampaign(new Aldmark());
  await app.go('/army');

  await press(page, 'Import');
  await app.chooseFile(path, () => press(dialog, 'Choose a file'));
  await expect(dialog.getByRole('button', { name: 'Import 4 units' })).toBeDisabled();
  await expect(dialog).toContainText('Place column (1 to be created)');
  await expect(dialog.getByLabel('Remarks')).toContainText(/“Banner” is passed over.*“Spring muster”/);
  await app.expectAccessible();
  await dialog.getByLabel('Descending: convert').check();
  await press(dialog, 'It means Fear');
  await press(dialog, 'Keep evasion as text');
  await dialog.getByRole('button', { name: 'Leave out row 5' }).dblclick({ delay: 50 });
  await dialog.getByLabel('Retype HD in row 6').fill('2');
  await page.keyboard.press('Enter');
  await dialog.getByLabel('Encoding').selectOption('Central European');
  await expect(dialog).toContainText('Size III leaves 20 men over');
  await press(dialog, 'Import 3 units of 4');

  const exported = await app.savedFile(() => press(page, 'Export'));
  expect(exported.text).toContain('Łucznicy,III,2,14,12,12,Neutral,,Fear,,Aldmark,Tam,active');
  expect(exported.text).toContain(',Ford,evasion');
  expect(exported.text).toContain(`"'=1+1",V,1,16`);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByText('No banners raised')).toBeVisible();
});

test('changing the sheet keeps what was chosen', async ({ app }) => {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await app.openCampaign(new Aldmark());
  await app.go('/army');

  await press(page, 'Import');
  await app.chooseFile(fixture('workbook.xlsx'), () => press(dialog, 'Choose a file'));
  await expect(dialog.getByRole('button', { name: 'Import 4 units' })).toBeEnabled();
  await press(dialog, 'Back');
  await app.chooseFile(fixture('two-sheets.xlsx'), () => press(dialog, 'Choose a file'));
  const polity = dialog.getByLabel('Polity');
  const pay = dialog.getByLabel('Pay to muster them');
  const sheet = dialog.getByLabel('Sheet');
  const firstRow = dialog.getByRole('checkbox', { name: /^Import row/ }).first();
  await polity.selectOption('No polity');
  await pay.check();
  await firstRow.uncheck();
  await sheet.selectOption('Theirs');
  await expect(firstRow).toBeChecked();
  await expect(polity).toHaveValue('');
  await expect(pay).toBeChecked();
  await sheet.selectOption('Ours');
  await expect(firstRow).not.toBeChecked();
});
