import { TROOP_DEFAULTS } from '@warledger/shared/2-rules/mass-combat/troops';
import { Table } from '@warledger/shared/testing/table';
import { LEVY, PIKES } from '@warledger/shared/testing/test-war';
import type { Locator, Page } from 'playwright/test';
import type { App } from './harness/app';
import { expect, test } from './harness/test';

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
const row = (page: Page, unit: string): Locator =>
  page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: new RegExp(`^${unit}`) }) });
const log = (page: Page): Locator => page.getByRole('region', { name: 'Log' });

async function newBattle(app: App, table = new Table()): Promise<Page> {
  await app.openCampaign(table);
  await app.go('/battle');
  await button(app.page, 'New battle').click();
  return app.page;
}

async function addThrowaway(page: Page, side: string, name: string, size: string, ac: number): Promise<void> {
  const form = page.getByRole('form', { name: `Throwaway for ${side}` });
  await form.getByLabel('Throwaway’s name').fill(name);
  await form.getByLabel('Size').selectOption(size);
  await form.getByLabel('AC', { exact: true }).fill(`${ac}`);
  await form.getByLabel('AC', { exact: true }).press('Enter');
  await expect(button(page, `Remove ${name}`)).toBeVisible();
}

async function ruleOn(page: Page, unit: string, ruling: string): Promise<void> {
  await button(page, `Rule on ${unit}`).click();
  await page.getByRole('menuitem', { name: ruling }).click();
}

test('a GM types the dice, rules, undoes by phase and resumes after a restart', async ({ app }) => {
  let page = await newBattle(app);
  await expect(button(page, 'Begin the battle')).toBeDisabled();
  await addThrowaway(page, 'Attackers', 'Pikes', 'V', 14);
  await addThrowaway(page, 'Defenders', 'Levy', 'V', 12);
  await button(page, 'Begin the battle').click();
  await expect(row(page, 'Pikes')).toContainText('hits on 9+, a 1 costs 7 hp');

  await page.getByLabel('Tactic of Pikes').selectOption('Full Defense');
  await page.reload();
  await expect(page.getByText(/Full Defense needs a commander with the Defensive Tactics/)).toBeVisible();
  await page.getByLabel('Tactic of Pikes').selectOption('Standard');
  await page.getByLabel('d20 for Pikes').fill('21');
  await expect(page.getByText('d20 cannot show 21')).toBeVisible();
  await expect(button(page, 'Play the round')).toBeDisabled();

  // 11 + 4 against AC 12 deals 3, which calls for no rout check.
  await page.getByLabel('d20 for Pikes').fill('11');
  await page.keyboard.press('Enter');
  await page.keyboard.type('2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Round 2', exact: true })).toBeVisible();
  await expect(log(page).getByRole('listitem').first()).toHaveText(
    /hits for 3\.typedrolled 11 on d20, OM \+4: 15 vs AC 12, damage 3/,
  );

  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(button(page, 'Play Melee phase')).toBeVisible();
  await expect(page.getByLabel('d20 for Pikes')).toHaveValue('11');
  await expect(row(page, 'Levy')).toContainText('16/16');

  await ruleOn(page, 'Pikes', 'Add a modifier');
  await page.getByRole('dialog').getByLabel('Name').fill('Bless');
  await page.keyboard.press('Enter');
  await expect(log(page)).toContainText('Ruling: Pikes has +2 to its OM for the round (Bless)');

  await page.getByLabel('d20 for Levy').fill('3');

  page = await app.restart();
  await app.go('/battle');
  await button(page, 'Play on').click();
  await expect(page.getByLabel('d20 for Levy')).toHaveValue('3');
  await expect(row(page, 'Pikes')).toContainText('hits on 7+, a 1 costs 5 hp');
  await page.keyboard.press('d');
  await page.keyboard.type('20');
  await page.keyboard.press('Enter');
  await page.keyboard.type('2');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('heading', { name: 'Victory for Attackers after 1 round' })).toBeVisible();
});

test('a battle of the campaign’s units ends in one checklist, which is applied once', async ({ app }) => {
  const table = new Table();
  const leader = { level: 3, leadership: 12 };
  const pikes = table.ours(
    { ...PIKES, resources: [{ key: 'healing-potions' }] },
    { leader: { ...leader, name: 'Orsa' } },
  );
  table.act('unit.edit', { unit: pikes, hp: 6 });
  const levy = table.theirs(LEVY, { leader: { ...leader, name: 'Maud' } });
  const page = await newBattle(app, table);
  for (const [side, unit] of [
    ['Attackers', 'Pikes'],
    ['Defenders', 'Levy'],
  ]) {
    await page.getByLabel(`Add a unit to ${side}`).first().fill(`${unit}`);
    await page.getByRole('option', { name: new RegExp(`^${unit}`) }).click();
    await page.keyboard.press('Escape');
  }
  await page.getByRole('region', { name: 'Defenders' }).getByRole('button', { name: 'Terrain' }).click();
  await button(page, 'Begin the battle').click();
  await expect(row(page, 'Pikes')).toContainText('OM +4 vs AC 14');

  await button(page, 'Powers of Pikes').click();
  await page.getByRole('menuitem', { name: 'Use Healing Potions in the Melee phase' }).click();
  await page.getByLabel('d20 for Levy').fill('2');
  await button(page, 'Roll the rest').click();
  await expect(row(page, 'Pikes')).toContainText('14/16');

  await button(page, 'Rulings').click();
  await page.getByRole('menuitem', { name: 'Bring in reinforcements' }).click();
  await page.getByLabel('Throwaway’s name').fill('Ferrymen');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Arrived: Ferrymen.')).toBeVisible();
  await button(page, 'Done').click();
  await app.expectAccessible();
  await ruleOn(page, 'Levy', 'It is defeated');

  await page.getByLabel('Loyalty check for a boon with Pikes').fill('20');
  await page.getByLabel('Boon for Orsa').selectOption('Hold the Line');
  await page.getByRole('textbox', { name: /^Fate of Maud/ }).fill('50');
  await page.getByLabel('Ransom of Maud').fill('33');
  await page.keyboard.press('Enter');
  const captive = 'Fate 50 (typed) on d100: Maud is taken captive by Aldmark, and held for 33 BP.';
  await expect(page.getByText(captive)).toBeVisible();
  await expect(page.getByText('9 BP in troops and gear, Economy −1 and Loyalty −1')).toBeVisible();
  await app.expectAccessible();

  await button(page, 'Apply the aftermath').dblclick();
  await expect(page).toHaveURL(/history\/report/);
  await expect(page.getByText(captive)).toHaveCount(1);
  await expect(page.getByText('Orsa learns Hold the Line.')).toHaveCount(1);
  await app.go(`/army/${levy}`);
  await expect(page.getByRole('main')).toContainText('Destroyed');
});

test('a battle that cannot end is offered as a draw', async ({ app }) => {
  const page = await newBattle(app);
  await addThrowaway(page, 'Attackers', 'Wraiths', 'III', 12);
  await addThrowaway(page, 'Defenders', 'Shades', 'III', 12);
  await button(page, 'Begin the battle').click();
  for (const unit of ['Wraiths', 'Shades']) {
    await ruleOn(page, unit, 'Grant an ability');
    await page.getByLabel('For the rest of this battle').selectOption('Incorporeal');
    await button(page, 'Grant').click();
  }
  await expect(page.getByText('Neither side can harm the other.')).toBeVisible();
  await button(page, 'Call it a draw').click();
  await expect(page.getByRole('heading', { name: /^A stalemate/ })).toBeVisible();
});

async function openBattle(app: App, table: Table, battle: string): Promise<Page> {
  await app.openCampaign(table);
  await app.go(`/battle/${battle}`);
  return app.page;
}

test('an order that a ruling makes impossible lapses, and nothing is played or rolled unasked', async ({ app }) => {
  const table = new Table();
  const leader = { name: 'Orsa', level: 5, leadership: 14, boons: ['triage' as const] };
  const page = await openBattle(app, table, table.open([table.ours(PIKES, { leader })], [table.theirs(PIKES)]));
  await button(page, 'Powers of Pikes (Aldmark)').click();
  await page.getByRole('menuitem', { name: 'Use Triage in the Melee phase' }).click();
  await ruleOn(page, 'Pikes (Aldmark)', 'Orsa falls');
  await expect(page.getByRole('table')).toContainText('the order to use Triage lapses');

  await page.keyboard.press('Control+Enter');
  await page.keyboard.press('Control+Enter');
  await expect(log(page)).toContainText('Pikes (Aldmark): the order to use Triage lapses');
  await expect(button(page, 'Play Melee phase')).toBeVisible();

  // The loss of its commander calls for a rout check, which has no box.
  await page.getByRole('switch', { name: 'Type dice' }).check();
  await page.getByLabel('d20 for Pikes (Aldmark)').fill('2');
  await page.keyboard.press('Enter');
  await page.keyboard.type('2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Pikes (Aldmark): Rout check');
});

test('a great battle draws only the rows in view, and the keyboard still reaches every die', async ({ app }) => {
  const table = new Table();
  const host = (name: string) => ({
    throwaways: Array.from({ length: 15 }, (_, place) => ({
      ...TROOP_DEFAULTS,
      ...LEVY,
      name: `${name} ${place + 1}`,
    })),
  });
  const sides: [ReturnType<typeof host>, ReturnType<typeof host>] = [host('Heavy Infantry'), host('Light Infantry')];
  await app.page.setViewportSize({ width: 960, height: 600 });
  const page = await openBattle(app, table, table.open([], [], { sides }));
  await expect(page.getByLabel('d20 for Heavy Infantry 1', { exact: true })).toBeVisible();
  expect(await page.getByRole('rowheader').count()).toBeLessThan(20);
  expect(await app.cutOff()).toEqual([]);

  // The key in the place of D, on a Russian keyboard.
  await page.locator('body').dispatchEvent('keydown', { key: 'в', code: 'KeyD' });
  for (let box = 1; box < 30; box++) await page.keyboard.press('Enter');
  await expect(page.getByLabel('d20 for Light Infantry 15')).toBeFocused();
  await expect(page.getByLabel('d20 for Light Infantry 15')).toBeInViewport();
  await page.keyboard.type('17');
  await page.keyboard.press('Enter');
  await expect(log(page)).toContainText(/Light Infantry 15 attacks[^.]*\.typedrolled 17/);
});
