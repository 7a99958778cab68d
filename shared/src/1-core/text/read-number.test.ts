import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plain, signed } from './format';
import { readNumber } from './read-number';

it('reads back every number that the app prints', () => {
  const amounts = fc.integer({ min: -4e9, max: 4e9 }).map((quarters) => quarters / 4);
  fc.assert(
    fc.property(amounts, (amount) => {
      expect([readNumber(plain(amount)), readNumber(signed(amount))]).toEqual([amount, amount]);
    }),
    { seed: 1 },
  );
});

it.each([
  ['2,000', 2000],
  [' 1000 ', 1000],
  ['2.5', 2.5],
  ['.5', 0.5],
  ['-3', -3],
  ['-0', 0],
  ['½', 0.5],
  ['007', 7],
])('reads %j as %d', (text, amount) => {
  expect(readNumber(text)).toBe(amount);
});

it.each(['', '-', '2,5', '1,00', '0,500', '2.000', '1 000', '1e3', '0x10', '12abc', 'Infinity'])(
  'refuses %j',
  (text) => {
    expect(readNumber(text)).toBeNull();
  },
);

it('reads a measure after a number only where it is expected', () => {
  expect(['60%', '60 % ', '60', '%', '6%0'].map((text) => readNumber(text, '%'))).toEqual([60, 60, 60, null, null]);
  expect(readNumber('60%')).toBeNull();
});
