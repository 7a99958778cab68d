import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clearDebts } from './debts';

const paid = (funds, debts) =>
  clearDebts(
    debts.map(([from, to, amount]) => ({ from, to, amount })),
    (party) => funds[party],
  ).map((each) => each.paid);

describe('debts that fall due together', () => {
  it.each([
    [
      'a chain, listed from its end',
      [10, 0, 0],
      [
        [1, 2, 10],
        [0, 1, 10],
      ],
      [10, 10],
    ],
    [
      'a chain that runs short',
      [4, 3, 0],
      [
        [0, 1, 10],
        [1, 2, 10],
      ],
      [4, 7],
    ],
    [
      'a circle with no money in it',
      [0, 0, 0],
      [
        [0, 1, 10],
        [1, 2, 10],
        [2, 0, 6],
      ],
      [6, 6, 6],
    ],
    [
      'a huge circle with a small leak',
      [0, 0, 0],
      [
        [0, 2, 1],
        [0, 1, 1e9],
        [1, 0, 1e9],
      ],
      [0, 0, 0],
    ],
  ])('are paid along %s', (_, funds, debts, expected) => {
    expect(paid(funds, debts)).toEqual(expected);
  });

  it('come to what is reached by paying all, and cutting back until everyone can afford it', () => {
    const debt = fc.tuple(fc.nat(3), fc.nat(3), fc.integer({ min: 1, max: 12 })).filter(([from, to]) => from !== to);
    const funds = fc.array(fc.nat(6), { minLength: 4, maxLength: 4 });
    const property = fc.property(funds, fc.array(debt, { maxLength: 8, size: 'max' }), (own, debts) => {
      let expected = debts.map(([, , amount]) => amount);
      for (let round = 0; round < 100; round++) {
        const purses = [...own];
        for (const [row, [, to]] of debts.entries()) purses[to] += expected[row];
        expected = debts.map(([from, , amount]) => {
          const sum = Math.min(amount, purses[from]);
          purses[from] -= sum;
          return sum;
        });
      }
      expect(paid(own, debts)).toEqual(expected);
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });
});
