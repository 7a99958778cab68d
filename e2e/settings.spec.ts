import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './harness/test';

const TWO_COLUMNS = new URL('../shared/src/6-app/setting/fixtures/two-columns.json', import.meta.url);

test('a GM mends a setting, starts from it, saves the position, and starts again by dropping that', async ({ app }) => {
  const { page } = app;
  const button = (name: string | RegExp) => page.getByRole('button', { name }).first();
  const setting = await readFile(TWO_COLUMNS, 'utf8');
  const path = join(app.folder, 'war.json');
  const startFrom = async (text: string): Promise<void> => {
    await writeFile(path, text);
    await app.chooseFile(path, () => button('Start from a setting').click());
  };

  await startFrom(setting.replace('"marchTo": "Barrow"', '"marchTo": "Barow"'));
  await expect(page.getByRole('alert')).toContainText(/Spears.*“Barow” is not a place.*“Barrow”/);
  await startFrom(setting);

  await button('Campaign: Two Columns').click();
  await page.getByRole('menuitem', { name: 'Save as a setting…' }).click();
  await expect(page.getByRole('dialog')).toContainText('The ledgers, the chronicle and past battles');
  await app.expectAccessible();
  const saved = await app.savedFile(() => button('Save the setting').click());
  const text = await readFile(saved.path, 'utf8');
  expect(JSON.parse(text).marches).toMatchObject([{ units: ['Spears'], to: 'Barrow' }, { units: ['Ghouls'] }]);

  await button('Campaign: Two Columns').click();
  await page.getByRole('menuitem', { name: 'Back to the library' }).click();
  const dataTransfer = await page.evaluateHandle(
    (contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], 'saved.json'));
      return transfer;
    },
    text.replace('Two Columns', 'Second Try'),
  );
  await page.getByRole('heading', { name: 'Library' }).dispatchEvent('drop', { dataTransfer });
  await expect(button('Campaign: Second Try')).toBeVisible();
});
