import { Table } from '@warledger/shared/testing/table';
import { LEVY, PIKES } from '@warledger/shared/testing/test-war';
import type { Locator } from 'playwright/test';
import type { App } from './harness/app';
import { expect, test } from './harness/test';

/** Aldmark pays 3 BP a week out of 20 for four weeks, and then its Pikes accept the surrender of some Raiders. */
function shortWar(): Table {
  const table = new Table();
  const pikes = table.ours(PIKES, { leader: { name: 'Ysolde', level: 3, leadership: 12 } });
  table.ours(LEVY);
  for (let week = 1; week <= 4; week++) table.act('time.advance', { from: table.war.day, defaults: true });
  const battle = table.open([pikes], [table.theirs({ ...LEVY, name: 'Raiders' })], { name: '=1+1 at the Ford' });
  table.rule(battle, { kind: 'surrender', side: 1 });
  table.act('battle.conclude', { battle });
  return table;
}

const button = (app: App, name: string): Locator => app.page.getByRole('button', { name, exact: true });
const tab = (app: App, name: string): Promise<void> => app.page.getByRole('tab', { name, exact: true }).click();
const chronicle = (app: App): Locator => app.page.getByRole('region', { name: 'Chronicle' });

async function rowsOfChart(app: App, title: string): Promise<Locator> {
  await button(app, `Show ${title} as a table`).click();
  return app.page.getByRole('table', { name: title }).getByRole('row');
}

test('a note is written, found, edited, deleted and brought back', async ({ app }) => {
  const note = 'Orrin’s "Wolves" & <b>Sons</b>, 狼\u2028crossed the Épée';
  await app.openCampaign(shortWar());
  await app.go('/history');
  await button(app, 'Add a note').click();
  await app.page.getByRole('textbox', { name: 'Note' }).fill(note);
  await app.page.getByLabel('Days ago').fill('29');
  await button(app, 'Add the note').click();
  await expect(app.page.getByText('The war is only 28 days old')).toBeVisible();
  await app.page.getByLabel('Days ago').fill('2');
  await button(app, 'Add the note').click();

  await app.page.getByLabel('Search the chronicle').fill("orrin's epee");
  await expect(chronicle(app).getByRole('paragraph')).toHaveText([note]);
  await expect(chronicle(app)).toContainText('Week 4');
  await button(app, 'Edit the note').click();
  await app.page.getByLabel('The players may read it').check();
  await button(app, 'Save the note').click();
  await expect(chronicle(app)).toContainText('Shared with the players');
  await app.expectAccessible();

  await button(app, 'Delete the note').click();
  await expect(app.page.getByText('Nothing matches')).toBeVisible();
  await button(app, 'Undo: Delete a note').click();
  await expect(chronicle(app).getByRole('paragraph')).toHaveText([note]);
});

test('the charts and the battles are read from the index, which mends itself', async ({ app }) => {
  const table = shortWar();
  await app.openCampaign(table);
  await app.go('/history');
  await tab(app, 'Treasury charts');
  await expect(app.page.getByLabel('Treasury by polity, in BP by week')).toBeVisible();
  const treasury = await rowsOfChart(app, 'Treasury by polity');
  await expect(treasury.nth(5).getByRole('cell')).toHaveText(['4', '8', '0']);
  await expect(await rowsOfChart(app, 'Consumption by unit')).toHaveText([/Unit/, 'Pikes8', 'Levy4']);

  await app.page.evaluate(
    () => new Promise((deleted) => indexedDB.deleteDatabase('warledger-history').addEventListener('success', deleted)),
  );
  await tab(app, 'Battle charts');
  await expect((await rowsOfChart(app, 'Commanders’ records')).nth(1)).toHaveText('Ysolde100');
  await app.expectAccessible();

  await tab(app, 'Battles');
  const csv = await app.savedFile(() => button(app, 'Export CSV').click());
  expect(csv.text).toContain(`"'=1+1 at the Ford",,Aldmark won by surrender`);

  await app.go(`/commanders/${table.war.all('commander')[0]?.id}`);
  await app.page.getByRole('table', { name: 'Battles fought' }).getByRole('link').click();
  await expect(app.page.getByText('Victory for Aldmark, by the surrender of Gravemarch')).toBeVisible();
});

test('a past week is viewed and branched', async ({ app }) => {
  await app.openCampaign(shortWar());
  await app.go('/history/weeks');
  await app.page.getByRole('textbox', { name: 'Week' }).fill('2');
  await expect(app.page.getByText('14 BP')).toBeVisible();
  await button(app, 'Branch from here').click();
  await button(app, 'Branch').click();
  await expect(app.page).toHaveTitle(/from week 2/);
  await app.go('/history/battles');
  await expect(app.page.getByText('No battle has been fought')).toBeVisible();
});
