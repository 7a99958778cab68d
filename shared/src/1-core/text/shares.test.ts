import { expect, it } from 'vitest';
import { SeededDice } from '../dice/dice';
import { apportion, percentShares } from './shares';

it('rounds up only the largest remainders', () => {
  // Each rounded by itself, these are 47%, 8% and 46%.
  expect(percentShares([4670, 750, 4580])).toEqual(['47%', '7%', '46%']);
});

it('never shows what happened as impossible, or its rival as certain', () => {
  expect(percentShares([9999, 0, 1])).toEqual(['>99%', '0%', '<1%']);
  expect(percentShares([50, 0, 0])).toEqual(['100%', '0%', '0%']);
});

it('gives parts that add up to the whole, each within 1 of its exact share', () => {
  const dice = SeededDice.fromSeed(1);
  for (let trial = 0; trial < 500; trial++) {
    const counts = Array.from({ length: dice.roll(1, 6) }, () => dice.roll(1, 5000));
    const total = counts.reduce((sum, count) => sum + count);
    const parts = apportion(counts, 100);
    expect(parts.reduce((sum, part) => sum + part)).toBe(100);
    expect(parts.every((part, place) => Math.abs(part - (100 * counts[place]) / total) < 1)).toBe(true);
  }
});
