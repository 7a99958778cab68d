import { readFile } from 'node:fs/promises';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { Table, typed } from '@warledger/shared/testing/table';
import { LEVY, PIKES } from '@warledger/shared/testing/test-war';
import type { Locator } from 'playwright/test';
import type { App, SavedPdf } from './harness/app';
import { expect, test } from './harness/test';

const AWKWARD = ['Orrin’s "Wolves" & <b>Sons</b>', '__proto__', '=1+1'];
/** In points. */
const PAPER_WIDTHS = { A4: 595, Letter: 612 };

const button = (app: App, name: string): Locator => app.page.getByRole('button', { name, exact: true });
const preview = (app: App): Locator => app.page.getByRole('region', { name: 'Preview' });
const choose = (app: App, choice: string): Promise<void> =>
  app.page.getByRole('dialog').last().getByText(choice, { exact: true }).click();
/** A PDF breaks words and lines where it likes. */
const squeezed = (text: string): string => text.replace(/\s/g, '');

async function pdfOf(app: App): Promise<SavedPdf> {
  await preview(app).getByRole('heading', { level: 1 }).waitFor();
  return app.savedPdf(() => button(app, 'Save as PDF').click());
}

/** Twelve units with 80-character names, too well armoured to fall, fight thirty rounds to a truce. */
function longBattle(): { table: Table; names: string[]; report: Id<'report'> } {
  const table = new Table();
  table.act('campaign.setHouseRules', { fumble: 'off', routChecks: 'off' });
  const names = Array.from({ length: 12 }, (_, place) =>
    `${AWKWARD[place] ?? place} `.padEnd(77, place % 2 ? 'W' : 'Warden of the Marches ').concat('End'),
  );
  const units = names.map((name, place) => table[place < 6 ? 'ours' : 'theirs']({ ...PIKES, name, hd: 9, ac: 40 }));
  const battle = table.open(units.slice(0, 6), units.slice(6));
  for (let round = 1; round <= 30; round++) table.act('battle.play', { battle, span: 'round' });
  table.rule(battle, { kind: 'truce' });
  return { table, names, report: table.act('battle.conclude', { battle }).report };
}

/** The players' Pikes face Trolls that they have seen, and Assassins that they have not. */
function secretBattle(): { table: Table; battle: Id<'battle'> } {
  const table = new Table();
  table.act('campaign.setHouseRules', { routChecks: 'off' });
  table.act('treasury.record', { polity: table.foe, category: 'income', label: 'Plunder', amount: 777 });
  const trolls = table.theirs(
    { name: 'Trolls', size: 'V', hd: 17, ac: 19, abilities: [{ key: 'regeneration', value: 6 }] },
    { leader: { name: 'Grath', level: 3, leadership: 12 } },
  );
  table.act('unit.set', { units: [trolls], revealed: 'seen' });
  const battle = table.open([table.ours(PIKES)], [trolls, table.theirs({ ...LEVY, name: 'Assassins' })]);
  // The Pikes make 18 + 4 against AC 19, and take 2 + 19 against AC 14.
  table.act('battle.play', { battle, span: 'round' }, typed({ 'attack:0': 18, 'attack:1': 2, 'attack:2': 2 }));
  return { table, battle };
}

const SECRETS = /Assassins|Grath|Regeneration|\b(19|76|777)\b|d20/;

test('a long battle prints whole on either paper, from the dark theme', async ({ app }) => {
  const { table, names, report } = longBattle();
  await app.page.emulateMedia({ colorScheme: 'dark' });
  await app.openCampaign(table);
  await app.go(`/history/report/${report}`);
  await button(app, 'Print').click();
  await expect(preview(app).getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(0, 0, 0)');

  for (const [paper, width] of Object.entries(PAPER_WIDTHS)) {
    await choose(app, paper);
    const { path, pages, text } = await pdfOf(app);
    expect(Math.round(Number(/MediaBox \[0 0 ([\d.]+)/.exec(await readFile(path, 'latin1'))?.[1]))).toBe(width);
    pages.forEach((page, place) => {
      expect(squeezed(page)).toContain(`Page${place + 1}of${pages.length}`);
      expect(page.length).toBeGreaterThan(150);
      if (page.includes('against AC')) expect(squeezed(page)).toContain('WHATHAPPENEDINROUND');
    });
    expect(squeezed(text).match(/againstAC40/g)).toHaveLength(12 * 30);
    for (const name of names) expect(squeezed(text)).toContain(squeezed(name));
    const clipped = await preview(app)
      .locator('td, th, h1, h2, h3, p, dd, figure')
      .evaluateAll((boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent),
      );
    expect(clipped).toEqual([]);
  }
});

test('the players’ report holds no secret, as a PDF or as Markdown', async ({ app }) => {
  const { table, battle } = secretBattle();
  table.rule(battle, { kind: 'truce' });
  const { report } = table.act('battle.conclude', { battle });
  await app.openCampaign(table);
  await app.go(`/history/report/${report}`);
  await app.page.setViewportSize({ width: 960, height: 600 });
  await expect(app.page.getByRole('cell', { name: 'Pikes', exact: true }).first()).toBeInViewport();
  await button(app, 'Print').click();
  await expect(preview(app)).toContainText('Rolled 18 (d20, typed) + OM 4 = 22 against AC 19');

  await button(app, 'What the players know').last().click();
  await app.page.getByRole('radiogroup', { name: 'Assassins' }).getByText('Unknown').click();
  await expect(app.page.getByRole('radiogroup', { name: 'Assassins' }).getByLabel('Unknown')).toBeChecked();
  await button(app, 'Done').click();
  await choose(app, 'Players');
  const { text } = await pdfOf(app);
  expect(squeezed(text)).toContain(squeezed('Pikes attacks Trolls and hits.'));
  expect(text).not.toMatch(SECRETS);

  await button(app, 'Copy as Markdown').click();
  await button(app, 'Copied').waitFor();
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');
  await app.go('/history');
  await button(app, 'Add a note').click();
  const pasted = app.page.getByRole('textbox', { name: 'Note' });
  await pasted.press('ControlOrMeta+v');
  await expect(pasted).toHaveValue(/^# Aldmark against Gravemarch[\s\S]*An unknown force attacks Pikes/);
  expect(await pasted.inputValue()).not.toMatch(SECRETS);
});

test('the table display follows the battle, and holds only what is revealed', async ({ app }) => {
  const { table, battle } = secretBattle();
  await app.openCampaign(table);
  await app.go(`/battle/${battle}`);
  await button(app, 'Table display').first().click();
  const display = await app.openedWindow(() => button(app, 'Open the players’ window').click());
  await expect(display.getByRole('img', { name: '9 of 16 hp' })).toBeVisible();
  await expect(display.getByText('Pikes attacks Trolls and hits.')).toBeVisible();
  expect(await display.content()).not.toMatch(/Assassins|Grath|Regeneration/);
  expect(await display.getByRole('main').ariaSnapshot()).not.toMatch(SECRETS);
  await app.expectAccessible(display);

  await app.page.getByRole('radiogroup', { name: 'Trolls' }).getByText('Scouted').click();
  await expect(display.getByRole('img', { name: '76 of 76 hp' })).toBeVisible();
  await button(app, 'Done').click();
  await app.page.getByRole('button', { name: /^Undo/ }).first().click();
  await expect(display.getByRole('img')).toHaveCount(1);
});

test('a tab that is behind catches up before it feeds the display', async ({ app, host }) => {
  test.skip(host !== 'browser', 'Only a browser has tabs');
  const { table, battle } = secretBattle();
  await app.openCampaign(table);
  const tab = await app.driver.context.newPage();
  let deaf = false;
  await tab.routeWebSocket(/events$/, (line) => line.connectToServer().onMessage((news) => deaf || line.send(news)));
  await tab.goto(app.page.url());
  await tab.getByRole('link', { name: 'History' }).click();
  await tab.getByRole('button', { name: 'Print' }).click();
  await tab.getByRole('menuitem', { name: 'Roster' }).click();
  await tab.getByText('Players', { exact: true }).click();
  await expect(tab.getByRole('region', { name: 'Preview' })).toContainText('Trolls');
  deaf = true;

  await app.go(`/battle/${battle}`);
  await button(app, 'Table display').first().click();
  await app.page.getByRole('radiogroup', { name: 'Trolls' }).getByText('Unknown').click();
  await expect(app.page.getByRole('radiogroup', { name: 'Trolls' }).getByLabel('Unknown')).toBeChecked();
  await tab.evaluate(() => {
    const heard = new BroadcastChannel('warledger-table');
    heard.onmessage = ({ data }) => sessionStorage.setItem('fed', sessionStorage.getItem('fed') + JSON.stringify(data));
    Object.assign(window, { heard });
  });
  const display = await app.openedWindow(() => button(app, 'Open the players’ window').click());
  await expect(display.getByRole('heading', { level: 1 })).toHaveText('Aldmark against an unknown enemy');
  // Asked for a view, the deaf tab finds that it is behind and catches up.
  await expect(tab.getByRole('region', { name: 'Preview' })).toContainText(/^(?!.*Trolls).*Pikes/);
  expect(await tab.evaluate(() => sessionStorage.getItem('fed'))).toMatch(/^(?!.*Trolls).*Pikes/);
});

test('every other document of the sample war prints, and the reference on one page', async ({ app }) => {
  await app.openSample();
  await app.go('/history');
  const documents = {
    Chronicle: 'Week 26',
    'Treasury statement': 'By category',
    Roster: 'units and',
    'Unit cards': 'hp:',
    'Commander cards': 'LEADERSHIP',
    'Table reference': 'Page 1 of 1',
  };
  for (const [name, expected] of Object.entries(documents)) {
    await button(app, 'Print').click();
    await app.page.getByRole('menuitem', { name }).click();
    await choose(app, 'Letter');
    expect(squeezed((await pdfOf(app)).text)).toContain(squeezed(expected));
    await button(app, 'Close').last().click();
  }
});
