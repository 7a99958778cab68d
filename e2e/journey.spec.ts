import type { Locator } from 'playwright/test';
import type { App } from './harness/app';
import { expect, test } from './harness/test';

const NAME = 'The Marsh War';
const BATTLE = 'Battle of the Causeway';
const VERDICT = 'Victory for Aldmark after 1 round';

const button = ({ page }: App, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });
const dialog = ({ page }: App): Locator => page.getByRole('dialog').last();
const row = ({ page }: App, table: string, text: string): Locator =>
  page.getByRole('table', { name: table }).getByRole('row').filter({ hasText: text });

function turnTo({ page }: App, screen: string): Promise<void> {
  return page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen }).click();
}

async function fill(within: Locator, fields: Record<string, string | number>): Promise<void> {
  for (const [label, value] of Object.entries(fields)) await within.getByLabel(label, { exact: true }).fill(`${value}`);
}

async function pick(app: App, field: Locator, option: string): Promise<void> {
  await field.fill(option);
  await app.page
    .getByRole('listbox')
    .getByRole('option', { name: new RegExp(`^${option}`) })
    .click();
  await field.blur();
}

async function muster(
  app: App,
  polity: string,
  size: string,
  fields: Record<string, string | number>,
  before?: () => Promise<void>,
): Promise<void> {
  await button(app, 'Muster').first().click();
  await dialog(app).getByLabel('Polity', { exact: true }).selectOption(polity);
  await dialog(app).getByLabel('Size', { exact: true }).selectOption(size);
  await fill(dialog(app), fields);
  await before?.();
  await dialog(app).getByRole('button', { name: 'Muster', exact: true }).click();
  await expect(dialog(app)).toBeHidden();
}

async function expectMusterFigures(app: App, figures: string[], bills: string[]): Promise<void> {
  for (const name of figures) await expect(dialog(app).getByRole('button', { name, exact: true })).toBeVisible();
  for (const name of bills) await expect(dialog(app).getByRole('row', { name, exact: true })).toBeVisible();
}

async function typeRoll(app: App, asked: RegExp, total: number): Promise<void> {
  await expect(dialog(app)).toContainText(asked);
  await dialog(app).getByRole('textbox').fill(`${total}`);
  await app.page.keyboard.press('Enter');
}

async function createCampaign(app: App): Promise<void> {
  await expect(app.page).toHaveTitle(/Warledger/);
  await button(app, 'New campaign').click();
  await fill(dialog(app), { 'Campaign name': NAME });
  const polity = (place: number): Locator => dialog(app).getByRole('group', { name: `Polity ${place}` });
  await fill(polity(1), { Name: 'Aldmark', Treasury: 100, 'Weekly income': 10, Economy: 12, 'Control DC': 22 });
  await fill(polity(2), { Name: 'Gravemarch', Treasury: 2.5, 'Weekly income': 5, Loyalty: 8, Stability: 9, Unrest: 1 });
  await button(app, 'Begin the war').click();
  await expect(polity(2).getByLabel('Treasury')).toHaveAccessibleDescription(/whole number/);
  await fill(polity(2), { Treasury: 100 });
  await button(app, 'Begin the war').click();
}

async function raiseArmies(app: App): Promise<void> {
  await turnTo(app, 'Army');
  // The rulebook's sample unit.
  await muster(app, 'Aldmark', 'II', { Name: 'Raiders', 'Soldiers’ HD': 1, AC: 12, Move: 6 }, () =>
    expectMusterFigures(
      app,
      ['Unit HD ½', 'hp 2', 'AC 12', 'OM +0', 'Morale 12', 'Speed 2'],
      ['Price 4 BP', 'Consumption a week 1 BP'],
    ),
  );
  await muster(app, 'Aldmark', 'V', { Name: 'Pikes', 'Soldiers’ HD': 2, AC: 14 }, async () => {
    await dialog(app).getByLabel('Commander', { exact: true }).selectOption('A new commander…');
    await fill(dialog(app), { 'Commander’s name': 'Tam Flint', Level: 5, Leadership: 15 });
    await dialog(app).getByRole('checkbox', { name: 'Defensive Tactics' }).check();
    await pick(app, dialog(app).getByRole('combobox', { name: 'Learned boons' }), 'Hold the Line');
    await expectMusterFigures(
      app,
      ['Unit HD 4', 'hp 16', 'OM +4', 'Morale 15'],
      ['Price 25 BP', 'Consumption a week 2 BP'],
    );
    await button(app, 'Morale 15').focus();
    await expect(app.page.getByRole('tooltip')).toContainText(/12.*Leadership.*\+3/);
  });
  await muster(app, 'Aldmark', 'III', { Name: 'Bowmen', 'Soldiers’ HD': 2, AC: 12 }, async () => {
    await dialog(app)
      .getByRole('checkbox', { name: /^Ranged Weapons/ })
      .check();
    await dialog(app).getByLabel('Already raised').check();
  });
  await muster(app, 'Gravemarch', 'III', { Name: 'Levy', 'Soldiers’ HD': 2, AC: 12 });
  await muster(app, 'Gravemarch', 'I', { Name: 'Trolls', 'Soldiers’ HD': 6, AC: 16 });
}

async function closeWeek(app: App): Promise<void> {
  await turnTo(app, 'War room');
  await button(app, 'Close the week').click();
  await button(app, 'Close week 1').click();
  await button(app, 'Done').click();
  await expectLedger(app);
}

/** 100 BP, less 4 and 25 to muster, plus 10 of income, less 1, 2 and 2 of Consumption. */
async function expectLedger(app: App): Promise<void> {
  await turnTo(app, 'Polities');
  await expect(app.page.getByText('Net +76 BP')).toBeVisible();
  // Each line ends with its amount and the balance.
  for (const name of [/Weekly income 10 81/, /Raiders 1 80/, /Pikes 2 78/, /Bowmen .* 2 76/]) {
    await expect(app.page.getByRole('table', { name: 'Ledger' }).getByRole('row', { name })).toBeVisible();
  }
}

async function fightBattle(app: App): Promise<void> {
  const { page } = app;
  await turnTo(app, 'Battle');
  await button(app, 'New battle').first().click();
  const sides = { Attackers: ['Pikes', 'Bowmen', 'Raiders'], Defenders: ['Levy', 'Trolls'] };
  for (const [side, units] of Object.entries(sides)) {
    const panel = page.getByRole('region', { name: side });
    for (const unit of units) {
      await pick(app, panel.getByRole('combobox', { name: /^Add a unit/ }), unit);
      await expect(panel.getByRole('row').filter({ hasText: unit })).toBeVisible();
    }
  }
  await page.getByLabel('Name of the battle').fill(BATTLE);
  await page.keyboard.press('Enter');
  await page.getByRole('switch', { name: 'Type dice' }).check();
  await button(app, 'Begin the battle').click();

  await page.getByLabel('Strategy of Pikes').selectOption('Aggressive');
  await button(app, 'Play Tactics phase').click();

  // 15 + 2 against AC 12 leaves the Levy 3 of 8 hp, and a rout check at 12 − 4.
  await page.getByLabel('Target of Bowmen').selectOption('Levy');
  await button(app, 'Play Ranged phase').click();
  await typeRoll(app, /Bowmen.*Levy/, 15);
  await typeRoll(app, /Levy.*rout/i, 9);
  await expect(page.getByRole('row', { name: /Levy.*3 of 8 hp.*Routed from the field/ })).toBeVisible();

  // The Pikes' natural 20 deals twice (20 + 4 + 2 − 16 + 3). The Trolls' natural 1 costs them 12 − 5.
  await page.getByLabel('Target of Trolls').selectOption('Pikes');
  for (const [unit, die] of Object.entries({ Pikes: 20, Bowmen: 2, Raiders: 2, Trolls: 1 })) {
    await page.getByLabel(`d20 for ${unit}`).fill(`${die}`);
  }
  await button(app, 'Play Melee phase').click();
  await expect(page.getByRole('heading', { name: VERDICT })).toBeVisible();
  await button(app, 'Apply the aftermath').click();
  await page.getByRole('switch', { name: 'Type dice' }).uncheck();
}

async function printReport(app: App): Promise<void> {
  await button(app, 'Print').click();
  await expect(app.page.getByRole('region', { name: 'Preview' })).toContainText(VERDICT);
  const { text } = await app.savedPdf(() => button(app, 'Save as PDF').click());
  for (const words of [BATTLE, VERDICT, 'Tam Flint', 'Aggressive', 'Page 1 of']) expect(text).toContain(words);
  expect(text).toMatch(/Rolled 20 \(d20, typed\).*?damage.*?26/);
  expect(text).toContain('fumbles and loses 7 hp');
  await app.page.keyboard.press('Escape');
}

async function expectAftermath(app: App): Promise<void> {
  await turnTo(app, 'Army');
  await expect(row(app, 'Roster', 'Levy')).toContainText(/routed/i);
}

async function readCharts(app: App): Promise<void> {
  const charts = [
    { tab: 'Treasury charts', title: 'Treasury by polity', figures: '1 76 92' },
    { tab: 'Battle charts', title: 'Battle outcomes', figures: '2 1 0 0' },
  ];
  await turnTo(app, 'History');
  for (const { tab, title, figures } of charts) {
    await app.page.getByRole('tab', { name: tab }).click();
    const chart = app.page.locator('section', { has: app.page.getByRole('heading', { name: title }) });
    await expect(chart.locator('.recharts-wrapper > svg')).toBeVisible();
    await button(app, `Show ${title} as a table`).click();
    await expect(chart.getByRole('row', { name: figures, exact: true })).toBeVisible();
  }
}

async function undoAcrossRestart(app: App): Promise<void> {
  await expectAftermath(app);
  await button(app, /^Undo: /).click();
  await expect(row(app, 'Roster', 'Levy')).not.toContainText(/routed/i);
  await app.kill();
  await app.start();
  await button(app, /^Redo: /).click();
  await expectAftermath(app);
}

async function exportAndImport(app: App): Promise<void> {
  const choose = async (name: RegExp): Promise<void> => {
    await button(app, `Campaign: ${NAME}`).click();
    await app.page.getByRole('menuitem', { name }).click();
  };
  const exported = await app.savedFile(() => choose(/^Export/));
  await choose(/library/);
  await app.chooseFile(exported.path, () => button(app, 'Import a campaign').click());
  await expectLedger(app);
  await app.restart();
  await expectAftermath(app);
  await readCharts(app);
}

test('a GM raises armies, pays them, fights a battle, prints its report and exports the campaign', async ({ app }) => {
  const steps = [
    createCampaign,
    raiseArmies,
    closeWeek,
    fightBattle,
    printReport,
    readCharts,
    undoAcrossRestart,
    exportAndImport,
  ];
  for (const step of steps) await test.step(step.name, () => step(app));
});
