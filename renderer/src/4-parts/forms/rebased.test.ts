import { describe, expect, it } from 'vitest';
import { rebased } from './rebased';

describe('a form whose record changes while it is open', () => {
  it('keeps what was typed, and follows the record in every other field', () => {
    const base = { hp: 16, troops: { name: 'Pikes', ac: 14 } };
    const typed = { hp: 16, troops: { name: 'Bills', ac: 14 } };
    expect(rebased(typed, base, { hp: 9, troops: { name: 'Pikes', ac: 15 } })).toEqual({
      hp: 9,
      troops: { name: 'Bills', ac: 15 },
    });
  });

  it('keeps what was typed in a field that also changed elsewhere', () => {
    expect(rebased({ hp: 12 }, { hp: 16 }, { hp: 9 })).toEqual({ hp: 12 });
  });

  it('follows the untouched fields of a row, wherever the row has moved', () => {
    const [tolls, mines] = [
      { label: 'Tolls', amount: 2 },
      { label: 'Mines', amount: 5 },
    ];
    const typed = [tolls, { label: 'Salt mines', amount: 5 }];
    expect(rebased(typed, [tolls, mines], [tolls, { label: 'Mines', amount: 7 }])).toEqual([
      tolls,
      { label: 'Salt mines', amount: 7 },
    ]);
    expect(rebased(typed, [tolls, mines], [mines])).toEqual([{ label: 'Salt mines', amount: 5 }]);
  });

  it.each([
    ['changes to different rows', 'abc', 'aXc', 'abY', 'aXY'],
    ['a row added on each side', 'a', 'aX', 'aY', 'aYX'],
    ['the same row added on both', 'a', 'aX', 'aX', 'aX'],
    ['a row removed elsewhere', 'abc', 'abcX', 'ac', 'acX'],
    ['a row removed here', 'abc', 'ac', 'abY', 'aY'],
    ['a row brought back by an undo', 'ac', 'Xc', 'abc', 'Xbc'],
    ['a row changed here and removed elsewhere', 'abc', 'aXc', 'ac', 'aXc'],
    ['rows that are alike', 'aab', 'aaX', 'aaab', 'aaaX'],
  ])('merges %s', (_, base, edited, current, merged) => {
    expect(rebased([...edited], [...base], [...current]).join('')).toBe(merged);
  });

  it('never gives one resource the details of another', () => {
    const engines = { key: 'siege-engines', value: 1 };
    expect(rebased([{ key: 'mounts' }], [engines], [{ ...engines, value: 3 }])).toEqual([{ key: 'mounts' }]);
  });
});
