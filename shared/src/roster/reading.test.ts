import { describe, expect, it } from 'vitest';
import { readTable } from './reading';
import { tableInText } from './sources';

const OLD_SCHOOL = tableInText('Name,Size,HD,AC,Morale,Move\nOrcs,V,3-8,6,55,90\nMob,V,1,10,20,120');

describe('the GM’s answers', () => {
  it('are asked for together, and until then no such row is read', () => {
    const { doubts, rows } = readTable(OLD_SCHOOL);
    expect(doubts).toEqual(['descendingAc', 'percentileMorale', 'moveInFeet', 'hdRange']);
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
  const columns = new Map([
    [2, 'hd'],
    [4, null],
  ]);
  expect(readTable(table, { columns }).rows[0].troops).toMatchObject({ hd: 2, morale: 12 });
});
