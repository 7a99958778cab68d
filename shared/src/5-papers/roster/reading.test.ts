import { describe, expect, it } from 'vitest';
import { readTable } from './reading';
import { pastedSource } from './sources';

const tableInText = (text) => pastedSource(text).tables[0];
const OLD_SCHOOL = tableInText('Name,Size,HD,AC,Morale,Move\nOrcs,V,3-8,6,55,90\nMob,V,1,10,20,120');

describe('the GM’s answers', () => {
  it('are asked for together, and until then no such row is read', () => {
    const { rows } = readTable(OLD_SCHOOL);
    const doubts = rows[0].problems.map(({ doubt }) => doubt);
    expect(doubts).toEqual(['hdRange', 'descendingAc', 'percentileMorale', 'moveInFeet']);
    expect(rows.map(({ troops }) => troops)).toEqual([null, null]);
  });

  it('hold for the whole column', () => {
    const answers = {
      descendingAc: 'descending',
      percentileMorale: 'percentile',
      moveInFeet: 'feet120',
      hdRange: 'highest',
    };
    expect(readTable(OLD_SCHOOL, { answers }).rows).toMatchObject([
      { troops: { hd: 8, ac: 14, morale: 11, move: 9 } },
      { troops: { hd: 1, ac: 10, morale: 4, move: 12 } },
    ]);
  });

  it('pass over values in the same column that were never written that way', () => {
    const table = tableInText('Name,Size,HD,AC,Morale,Move\nOrcs,V,1,6,55,20 ft\nPikes,V,1,14,12,9');
    const answers = { descendingAc: 'descending', percentileMorale: 'mixed', moveInFeet: 'feet30' };
    expect(readTable(table, { answers }).rows).toMatchObject([
      { troops: { ac: 14, morale: 11, move: 8 } },
      { troops: { ac: 14, morale: 12, move: 9 } },
    ]);
  });

  it('can leave the values as they are', () => {
    const answers = { descendingAc: 'ascending', percentileMorale: 'capped', moveInFeet: 'rate', hdRange: 'lowest' };
    expect(readTable(OLD_SCHOOL, { answers }).rows[0].troops).toMatchObject({ hd: 3, ac: 6, morale: 20, move: 90 });
  });
});

it('a heading can be matched to a column, or passed over', () => {
  const table = tableInText('Name,Size,Rank,AC,Moral\nPikes,V,2,14,high');
  expect(readTable(table).problems).toHaveLength(2);
  const matches = new Map([
    ['Rank', 'hd'],
    ['Moral', null],
  ]);
  expect(readTable(table, { matches }).rows[0].troops).toMatchObject({ hd: 2, morale: 12 });
});

it('a cell can be typed again, even where its section has no such column', () => {
  const table = tableInText('Name,Men,HD,AC\nPikes,,2,14\nName,Men,HD\nLevy,100,1');
  expect(readTable(table).rows.map(({ problems }) => problems[0].column)).toEqual(['men', 'ac']);
  const retyped = new Map([
    [2, { men: '1,000' }],
    [4, { ac: '11' }],
  ]);
  expect(readTable(table, { retyped }).rows).toMatchObject([{ troops: { size: 'VI' } }, { troops: { ac: 11 } }]);
});

it('a pasted name keeps its quotation marks', () => {
  const names = ['"The Wolves"', '"Iron" Guard', 'The "Old" Guard', '"Unclosed', 'Closed"'];
  const table = tableInText(
    `Name\tSize\tHD\tAC\n${names.map((name) => `${name}\tV\t2\t14\n`).join('')}"Two\nlines"\tV\t2\t14`,
  );
  expect(readTable(table).rows.map(({ troops }) => troops.name)).toEqual([...names, 'Two lines']);
});

describe('a stat block’s AC', () => {
  const acOf = (label, answers) => {
    const text = `Name Riders\nSize III\nHD 3\n${label} 17\nResources Improved Armor, Mounts (4)`;
    const [{ troops, problems }] = readTable(tableInText(text), { answers }).rows;
    return troops?.ac ?? problems[0].doubt;
  };

  it('is asked about where gear would add to it', () => {
    expect([acOf('AC'), acOf('Unit AC')]).toEqual(['acWithGear', 'acWithGear']);
  });

  it('loses +1 for the armor and +2 for the mounts if it counts them already', () => {
    expect([acOf('AC', { acWithGear: 'total' }), acOf('Total AC'), acOf('AC (with gear):')]).toEqual([14, 14, 14]);
    expect([acOf('AC', { acWithGear: 'base' }), acOf('Base AC')]).toEqual([17, 17]);
  });
});
