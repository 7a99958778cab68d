import { BorderWar } from '@warledger/shared/testing/border-war';
import { LEVY, PIKES } from '@warledger/shared/testing/test-war';
import { expect, test } from './harness/test';

test('a column meets a town, besieges it, starves it out and repairs it', async ({ app }) => {
  const game = new BorderWar({ mapped: false });
  game.act('treasury.record', { polity: game.home, category: 'income', label: 'War chest', amount: 100 });
  const pikes = game.ours({ ...PIKES, resources: [{ key: 'siege-engines', value: 2 }] }, { place: game.keep });
  game.theirs({ ...LEVY, morale: 5 }, { place: game.ford });
  game.act('march.begin', { units: [pikes], to: game.ford, hexes: 1 });
  await app.openCampaign(game);
  const { page } = app;
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  await button('Next day').click();
  await expect(page.getByRole('heading', { name: 'Meeting at Ford' })).toBeVisible();
  await expect(button('Take the place')).toHaveAttribute('aria-disabled', 'true');
  await app.expectAccessible();
  await button('Lay siege').click();
  await expect(page.getByRole('list', { name: 'Under way and coming' })).toContainText('Stores for 4 weeks');

  await button('Open: Ford').click();
  await button('More for the siege of Ford').click();
  await page.getByRole('menuitem', { name: 'Overrule stores and wear…' }).click();
  await page.getByRole('dialog').getByLabel('Stores').fill('0');
  await button('Save the ruling').click();
  await expect(button('Weeks of stores 0')).toBeVisible();

  await app.go('/');
  await button('Close the week').click();
  await expect(page.getByRole('dialog')).toContainText('Engines wear 2d4 from its Defense');
  await button('Close week 1').click();
  await button('Accept').click();
  await button('Accept the surrender').click();
  await button('Done').click();

  await app.go(`/map/${game.ford}`);
  await button('Repair').click();
  await button(/^Repair for \d+ BP$/).click();
  await expect(button('Repair')).toBeHidden();
  await expect(button('Defense 9').first()).toBeVisible();
});
