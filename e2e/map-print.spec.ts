import { readFile } from 'node:fs/promises';
import { hexIn } from '@warledger/shared/1-core/hexes/hex';
import { BorderWar } from '@warledger/shared/testing/border-war';
import { LEVY, PIKES } from '@warledger/shared/testing/test-war';
import { expect, test } from './harness/test';

test('the map prints on one page, turned to fit, and a report shows where its battle was fought', async ({ app }) => {
  const game = new BorderWar({ columns: 16 });
  game.act('campaign.rename', { name: 'The War of the Wardens of the Marches, '.repeat(3).slice(0, 80) });
  game.act('map.paint', { ink: { layer: 'terrain', terrain: 'forest' }, hexes: [hexIn(2, 4), hexIn(2, 5)] });
  const [pikes, levy] = [game.ours(PIKES, { place: game.ford }), game.theirs(LEVY, { place: game.ford })];
  const report = game.decide(game.plan([pikes], [levy], { place: game.ford }), [{ kind: 'truce' }]);
  await app.openCampaign(game);
  const { page } = app;
  const preview = page.getByRole('region', { name: 'Preview' });

  await app.go(`/history/report/${report}`);
  await expect(page.getByRole('img', { name: 'A map of the country round it' })).toBeVisible();
  await page.getByRole('button', { name: 'Print', exact: true }).click();
  await expect(preview.getByRole('img', { name: 'Where it was fought: hex 0105' })).toBeVisible();
  await page.getByRole('dialog').getByText('Players', { exact: true }).click();
  await expect(preview.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(preview.getByRole('img', { name: 'Where it was fought: hex 0105' })).toBeVisible();
  await page.keyboard.press('Escape');

  await app.go('/history');
  await page.getByRole('button', { name: 'Print', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Map' }).click();
  const legend = preview.getByRole('list', { name: 'Legend' }).getByRole('listitem');
  await expect(legend).toHaveText(['Aldmark', 'Gravemarch', 'Town', 'Walled town', 'Foot', 'Forest']);
  await app.expectAccessible();
  await page.getByRole('dialog').getByText('A4', { exact: true }).click();
  const pdf = await app.savedPdf(() => page.getByRole('button', { name: 'Save as PDF' }).click());
  expect(pdf.pages).toHaveLength(1);
  expect(pdf.text).toContain('A hex is 6 miles across');
  // In points: A4 on its side.
  expect(await readFile(pdf.path, 'latin1')).toMatch(/MediaBox \[0 0 84[12]\S* 59[45]/);
});
