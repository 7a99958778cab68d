import { Table } from '@warledger/shared/testing/table';
import { LEVY } from '@warledger/shared/testing/test-war';
import { expect, test } from './harness/test';

test('the GM is shown the secret that a story names, and decides whether the players read it', async ({ app }) => {
  const game = new Table();
  game.theirs({ ...LEVY, name: 'Bog Knives' });
  await app.openCampaign(game);
  const { page } = app;
  const disclosure = page.getByRole('checkbox', { name: 'Let the players read of Bog Knives' });
  await app.go('/scenes');
  await page.getByRole('button', { name: 'New scene' }).first().click();
  await page.getByLabel('Title').fill('The ford');
  await page.getByLabel('The story').fill('The Bog Knives came by night.');
  await expect(disclosure).not.toBeChecked();
  await disclosure.check();
  await page.getByRole('button', { name: 'Open the scene' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.getByRole('button', { name: 'Close the scene' }).click();
  await expect(disclosure).toBeChecked();
  await disclosure.click();
  await expect(disclosure).not.toBeChecked();
});
