import { BorderWar } from '@warledger/shared/testing/border-war';
import { GUARD, LEVY } from '@warledger/shared/testing/test-war';
import { expect, test } from './harness/test';

test('an entry waits and is mended, a column keeps its orders, and its battle takes one click', async ({ app }) => {
  const game = new BorderWar({ mapped: false });
  const polity = game.act('polity.found', { name: 'Fenmark', treasury: 100 });
  const moor = game.act('place.add', { name: 'The Moor' });
  game.act('place.add', { name: 'The Inn' });
  const guard = game.ours(GUARD, { polity, place: moor });
  game.theirs(LEVY, { place: game.barrow });
  await app.openCampaign(game);
  const { page } = app;
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const decisions = page.getByRole('list', { name: 'Needs a decision' });

  await button('Add to the agenda').click();
  await dialog.getByLabel('What happens').selectOption('A payment');
  await dialog.getByLabel('Paid by').selectOption('Aldmark');
  await dialog.getByLabel('Amount in BP').fill('25');
  await dialog.getByLabel('What the ledger calls it').fill('Hush money');
  await dialog.getByLabel('Days from today').fill('1');
  await expect(dialog).toContainText('It would wait. Aldmark has only 20 BP.');
  await app.expectAccessible();
  await button('Add the entry').click();
  await expect(page.getByRole('list', { name: 'Agenda' })).toContainText('tomorrow');

  await app.go(`/army/${guard}`);
  await button('March').click();
  await dialog.getByRole('combobox', { name: 'To', exact: true }).fill('The Inn');
  await dialog.getByLabel('Distance in hexes').fill('4');
  await button(/^More goals/).click();
  await dialog.getByRole('combobox', { name: 'Goal 2' }).fill('Barrow');
  await dialog.getByLabel('Distance in hexes').last().fill('4');
  await expect(dialog).toContainText('Barrow: 3 Seedtime 1000, after 2 days');
  await button('Give the orders').click();
  await expect(page.getByRole('list', { name: 'Standing orders' })).toContainText('The Inn, then Barrow');

  await app.go('/');
  await button('Next day').click();
  await expect(decisions).toContainText('Aldmark has only 20 BP');
  await expect(page.getByRole('list', { name: 'Under way and coming' })).toContainText('At Barrow in 1 day');
  await app.expectAccessible();
  await button(/^Mend: Hush money/).click();
  await dialog.getByLabel('Amount in BP').fill('20');
  await button('Do it now').click();

  await button('Next day').click();
  await button('Auto-resolve').click();
  await expect(dialog).toContainText('Victory for Fenmark');
  await button('Read the report').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Barrow');
});
