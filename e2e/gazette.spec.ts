import { BorderWar } from '@warledger/shared/testing/border-war';
import { LEVY, PIKES } from '@warledger/shared/testing/test-war';
import { expect, test } from './harness/test';

test('an evening ends with a gazette, whose draft outlasts a restart, and the next start briefs the GM', async ({
  app,
}) => {
  const game = new BorderWar({ columns: 8 });
  const [pikes, levy] = [game.ours(PIKES, { place: game.ford }), game.theirs(LEVY, { place: game.ford })];
  game.decide(game.plan([pikes], [levy], { place: game.ford }), [{ kind: 'hp', unit: 1, hp: 0 }]);
  await app.openCampaign(game);
  const click = (name: string | RegExp) => app.page.getByRole('button', { name }).last().click();
  const preview = () => app.page.getByRole('region', { name: 'Preview' });
  const briefing = () => app.page.getByRole('heading', { name: 'Where things stood' });

  await click('End the evening');
  await expect(preview().getByRole('heading', { level: 2 })).toHaveText('Ford passes from Gravemarch to Aldmark');
  await app.page.getByRole('checkbox', { name: /Newly under arms/ }).uncheck();
  await click('Add a line under…');
  await app.page.getByRole('menuitem', { name: 'The talk of the day' }).click();
  await app.page.getByRole('textbox', { name: 'Your line' }).fill('A comet is seen.');
  await app.page.getByLabel('Note to yourself').fill('Bring the siege dice.');
  await app.expectAccessible();

  await app.restart();
  await click('End the evening');
  await expect(preview()).toContainText('A comet is seen.');
  await click('End the evening and print…');
  await expect(
    app.page.getByRole('dialog', { name: 'Print the gazette' }).getByAltText('The war as we know it'),
  ).toBeVisible();
  const pdf = await app.savedPdf(() => click('Save as PDF'));
  expect(pdf.pages).toHaveLength(1);
  expect(pdf.text).toContain('A comet is seen.');
  expect(pdf.text).not.toMatch(/Newly|siege dice/);
  await app.page.keyboard.press('Escape');
  await expect(briefing()).toHaveCount(0);

  await app.page.reload();
  await expect(app.page.getByText('Bring the siege dice.')).toBeVisible();
  await app.page.getByRole('link', { name: 'The gazettes' }).click();
  await expect(app.page.getByText('No. 1: Ford passes from Gravemarch to Aldmark')).toBeVisible();
  await app.page.reload();
  await app.page.getByRole('link', { name: 'War room' }).click();
  await expect(app.page.getByRole('button', { name: 'End the evening' })).toBeVisible();
  await expect(briefing()).toHaveCount(0);
});
