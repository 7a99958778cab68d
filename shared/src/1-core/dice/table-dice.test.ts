import { expect, it } from 'vitest';
import { attempt } from '../values/result';
import { SeededDice } from './dice';
import { ScriptedDice } from './scripted-dice';
import { TableDice } from './table-dice';

it('uses a typed total once, marks it, and rolls the rest', () => {
  const dice = new TableDice(new ScriptedDice([3, 9, 4]), { answers: [{ key: 'Pikes', total: 15 }] });
  expect([dice.roll(1, 20, 'Levy'), dice.roll(1, 20, 'Pikes'), dice.roll(1, 20, 'Pikes')]).toEqual([3, 15, 4]);
  expect(dice.rolls.map((roll) => roll.typed)).toEqual([false, true, false]);
});

it.each([0, 21, 1.5])('refuses %s on a d20', (total) => {
  const dice = new TableDice(new ScriptedDice([]), { answers: [{ key: 'Pikes', total }] });
  expect(() => dice.roll(1, 20, 'Pikes')).toThrow(`Pikes: d20 cannot show ${total}: enter a whole number from 1 to 20`);
});

it('asks for the first roll that has no answer', () => {
  const dice = new TableDice(new ScriptedDice([9]), { answers: [{ key: 'Attack', total: null }], ask: true });
  expect(dice.roll(1, 20, 'Attack')).toBe(9);
  expect(attempt(() => dice.roll(2, 10, 'Morale')).failure.roll).toMatchObject({ key: 'Morale', count: 2, sides: 10 });
});

it('does not let neighbouring seeds show in the first roll', () => {
  const firsts = Array.from({ length: 2000 }, (_, seed) => SeededDice.fromSeed(seed).roll(1, 20));
  const stepsOfOne = firsts.filter((roll, seed) => Math.abs(roll - firsts[seed - 1]) === 1).length;
  // Fair dice differ by one in 38 of 400 pairs.
  expect(stepsOfOne / 2000).toBeLessThan(0.2);
});
