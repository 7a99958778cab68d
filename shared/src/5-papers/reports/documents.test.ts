import { expect, it } from 'vitest';
import { ledgerRows } from '../../3-war/treasury/ledger';
import { Table } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { incomeChart, treasuryChart } from '../history/weekly-charts';
import { digestOf, treasuryWeeks } from '../history/weeks';
import { unitCards } from './cards';
import { toMarkdown } from './markdown';
import { tableReference } from './reference';
import { roster } from './roster';
import { treasuryStatement } from './statement';

/** Pikes and Levy cost 3 BP a week, from a treasury of 20. A destroyed unit costs nothing. */
function afterWeeks(count) {
  const table = new Table();
  const { war } = table;
  const pikes = table.ours(PIKES);
  table.ours(LEVY);
  const fallen = table.ours({ ...PIKES, name: 'Fallen' });
  table.arrange('Destroy', (draft) => draft.patch(fallen, { status: 'destroyed' }));
  for (let week = 0; week < count; week++) table.act('time.advance', { from: war.day, defaults: true });
  const weeks = treasuryWeeks(war.all('posting').map(digestOf), count);
  const statement = (audience, id, week) => {
    const rows = war.all('posting').filter(({ polity, day }) => polity === id && day === 7 * week - 1);
    const books = { polity: war.get(id), week, rows: rows.flatMap(ledgerRows), weeks: weeks.get(id) };
    return toMarkdown(treasuryStatement(war, audience, books));
  };
  return { table, war, pikes, weeks, statement };
}

it('charts the 8 BP that four weeks leave', () => {
  const { table, war, weeks } = afterWeeks(4);
  expect(treasuryChart([war.get(table.home)], weeks, 1).points.flatMap(({ values }) => values)).toEqual([
    20, 17, 14, 11, 8,
  ]);
  expect(incomeChart(weeks.get(table.home)).points.map(({ values }) => values[1])).toEqual([3, 3, 3, 3]);
  expect(war.all('census').at(-1)).toMatchObject({ week: 4, polities: [{ units: 2, men: 600, hp: 24 }, { units: 0 }] });
});

it('states a week’s money, and what could not be paid', () => {
  const { table, statement } = afterWeeks(7);
  const text = statement('players', table.home, 7);
  expect(text).toContain('The week opened with 2 BP. 0 BP came in and 2 BP went out, which left 0 BP.');
  expect(text).toContain('| Owed for | BP |\n| --- | --: |\n| Levy | 1 |');
  expect(text).toContain('| Consumption | Pikes | −2 | 0 |');
});

it('keeps an enemy’s statement from the players', () => {
  const { table, statement } = afterWeeks(2);
  expect(statement('gm', table.foe, 2)).toContain('which left 0 BP');
  expect(() => statement('players', table.foe, 2)).toThrow('its books are secret');
});

it('lists the units under arms, and gives each a card with its hp', () => {
  const { table, war, pikes } = afterWeeks(0);
  table.arrange('Wound', (draft) => draft.patch(pikes, { hp: 9 }));
  const text = toMarkdown(roster(war, 'gm'));
  expect(text).toContain('2 units and 600 soldiers, at 3 BP a week. The treasury holds 20 BP.');
  expect(text).toContain('| Pikes | No commander | V | 9/16 | 4 | 14 | +4 | 12 | 4 | 2 |');
  expect(unitCards(war, 'gm', { only: [pikes] }).blocks[0].cards).toMatchObject([{ boxes: { hp: 9, max: 16 } }]);
});

it('writes the reference under the campaign’s house rules', () => {
  const { table, war } = afterWeeks(0);
  expect(toMarkdown(tableReference(war, 'players'))).toMatch(/takes AC − check\.[\s\S]*2d10 at or under Morale/);
  table.act('campaign.setHouseRules', { moraleDice: 'd20', fumble: 'off' });
  expect(toMarkdown(tableReference(war, 'players'))).toMatch(/nothing worse[\s\S]*d20 at or under Morale/);
});
