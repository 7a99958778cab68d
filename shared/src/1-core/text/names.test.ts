import { expect, it } from 'vitest';
import { cutTo, sameName, toldApart } from './names';

it('takes case and spacing for the same name', () => {
  expect([sameName('Castle', ' castle'), sameName('Old  Ford', 'old ford'), sameName('Ford', 'Fort')]).toEqual([
    true,
    true,
    false,
  ]);
});

it('tells namesakes apart by their detail, and then by number', () => {
  const units = [
    { name: 'Levy', at: 'Ford' },
    { name: 'Pikes', at: 'Ford' },
    { name: 'Levy', at: 'Keep' },
    { name: 'Levy', at: 'Keep' },
  ];
  expect(toldApart(units, ({ at }) => at)).toEqual(['Levy (Ford)', 'Pikes', 'Levy (Keep) #1', 'Levy (Keep) #2']);
  expect(toldApart(units.slice(2), ({ at }) => at)).toEqual(['Levy #1', 'Levy #2']);
});

it('gives no label that another thing already has as its name', () => {
  expect(new Set(toldApart([{ name: 'Levy' }, { name: 'Levy' }, { name: 'Levy #2' }])).size).toBe(3);
});

it('cuts a long name in the middle, so that what tells it from its neighbour stays', () => {
  expect(cutTo('Watchtower of the Marches 12', 16)).toBe('Watchtower o… 12');
  expect(cutTo('Watchtower of the Marches', 16)).toBe('Watchtower of t…');
  expect(cutTo('Watchtower 12', 16)).toBe('Watchtower 12');
});
