import { hexes, MappedWar } from '@warledger/shared/testing/mapped-war';
import { clickHex } from './harness/hexes';
import { expect, test } from './harness/test';

test('a governed polity enters a town, builds on advice, works its land and prints its papers', async ({ app }) => {
  const game = new MappedWar(['ppph', 'pppp']);
  const polity = game.home;
  game.town('Ford', polity, '0101');
  game.act('map.paint', { ink: { layer: 'border', polity }, hexes: hexes('0101 0201 0301') });
  game.act('government.begin', { polity, keepFigures: false });
  game.act('time.advance', { from: 0, days: 7, defaults: true });
  await app.openCampaign(game);
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  await app.go(`/polity/${polity}/settlements`);
  await button('Enter what stands').click();
  await dialog.getByLabel('Find a building').fill('acad');
  for (const key of ['Enter', '1', 'Enter']) await page.keyboard.press(key);
  await expect(dialog).toContainText('1 building on 2 of 36 lots');
  await button('Save').click();

  await page.getByRole('tab', { name: 'Best buys' }).click();
  await page.getByLabel('Goal').selectOption('Pass Loyalty checks');
  await button('Library').click();
  await expect(dialog).toContainText('Halved by the Academy');
  await expect(dialog.getByRole('region', { name: 'Chances to pass' })).toContainText('Economy +1, Loyalty +1');
  await app.expectAccessible();
  await button('Build Library for 3 BP').click();
  await expect(dialog).toBeHidden();

  await app.go('/map/land');
  await expect(page.locator('[data-drawn]')).toBeVisible();
  await clickHex(page, '0102');
  await button('Claim for 1 BP').click();
  await expect(page.getByText('claims 1 of 1')).toBeVisible();
  await clickHex(page, '0201');
  await page.getByLabel('Work', { exact: true }).selectOption('Mine');
  await expect(page.getByText(/The Mine needs/)).toBeVisible();
  await page.getByLabel('Work', { exact: true }).selectOption('Farm');
  await button('Build for 2 BP').click();
  await expect(page.getByText('improvements 1 of 2')).toBeVisible();

  await app.go('/history');
  await button('Print').click();
  await page.getByRole('menuitem', { name: 'Polity sheet' }).click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Farm −2');
  await page.keyboard.press('Escape');
  await button('Print').click();
  await page.getByRole('menuitem', { name: 'Turn report' }).click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Aldmark, turn 1');
  await page.keyboard.press('Escape');

  await app.go(`/polity/${polity}/land`);
  await button('Give up').click();
  await dialog.getByPlaceholder(/Choose, or type/).fill('0201');
  await page.getByRole('option', { name: /0201/ }).click();
  await expect(dialog).toContainText('That cuts 1 hex off from the capital');
  await page.keyboard.press('Tab');
  await button('Abandon').click();
  await button('Go ahead').click();
  await button('A leader is there').click();
  await expect(page.getByText(/count Unrest as 1 higher/)).toBeVisible();
});
