import { MappedWar } from '@warledger/shared/testing/mapped-war';
import { expect, test } from './harness/test';

test('a march is ordered by hex and waypoint, with its cost and its day shown first', async ({ app }) => {
  const game = new MappedWar(['pw', 'fw', 'pw', 'hw', 'pp']);
  game.town('Keep', game.home, '0101');
  game.unit('Spears', '0101', 2);
  game.unit('Ghouls', '0104', 2, { polity: game.foe });
  await app.openCampaign(game);
  await app.go('/army');
  await app.page.getByRole('checkbox', { name: /Spears/ }).check();
  await app.page.getByRole('button', { name: 'March', exact: true }).click();

  const dialog = app.page.getByRole('dialog');
  const goal = dialog.getByLabel('To', { exact: true });
  await goal.fill('0202');
  await expect(dialog).toContainText('cannot enter hex 0202, which is water');
  await goal.fill('0103');
  await expect(dialog).toContainText('after 2 days');
  await dialog.getByLabel('By way of').first().fill('0104');
  await app.page.keyboard.press('Enter');
  await expect(dialog).toContainText('The route is 4 hexes on foot, and costs 5.33.');
  await expect(dialog).toContainText('after 3 days');
  await expect(dialog).toContainText('Hostile units stand at hex 0104: Ghouls.');
  await app.expectAccessible();
  await dialog.getByRole('button', { name: 'March', exact: true }).click();
  await expect(app.page.getByRole('row').filter({ hasText: 'Spears' })).toContainText('hex 0103');
});
