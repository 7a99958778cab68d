import { describe, expect, it } from 'vitest';
import { Skirmish } from '../../testing/skirmish';
import { Forecaster, forecast, MAX_TRIALS, marginOfError } from './forecaster';
import { TrialDice } from './trial-dice';

const AUTO = { auto: 'all' };
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

describe('a forecast', () => {
  const { state } = new Skirmish({ red: [{}, { size: 'III' }], blue: { hd: 5 }, rules: { routChecks: 'full' } });

  it('accounts for every trial', () => {
    const { wins, draws, rounds, units } = forecast(state, AUTO, { trials: 2000 });
    const fates = units.map((unit) => sum([unit.stood, unit.withdrew, unit.routed, unit.regrouped, unit.destroyed]));
    expect(new Set([sum([...wins, draws]), sum(rounds), ...fates, ...units.map(({ hp }) => sum(hp))])).toEqual(
      new Set([2000]),
    );
  });

  it('is the same in slices as in one run, and differs by its seed', () => {
    expect(new Forecaster(state, AUTO, 5).run(100).run(200).report()).toEqual(
      forecast(state, AUTO, { trials: 300, seed: 5 }),
    );
    expect(forecast(state, AUTO, { trials: 300, seed: 6 })).not.toEqual(
      forecast(state, AUTO, { trials: 300, seed: 5 }),
    );
  });

  it('prices a certain defeat at the unit’s cost and its polity’s loss', () => {
    const doomed = new Skirmish({
      red: { resources: ['Improved Armor'] },
      blue: { hd: 10, abilities: ['Incorporeal'] },
    });
    expect(forecast(doomed.state, {}, { trials: 200 }).losses).toEqual([
      { bp: 28, economy: 2, loyalty: 2, stability: 2 },
      { bp: 0, economy: 0, loyalty: 0, stability: 0 },
    ]);
  });

  it('prices a unit that regroups or disbands as its aftermath will', () => {
    const red = [{}, { resources: ['Improved Weapons'] }, { size: 'I', resources: ['Magic Weapons'] }];
    const won = new Skirmish({ red })
      .rule({ kind: 'hp', unit: 1, hp: 0 })
      .rule({ kind: 'hp', unit: 2, hp: 0 })
      .rule({ kind: 'surrender', side: 1 });
    const { units } = forecast(won.state, {}, { trials: 1 });
    expect(units.map(({ bpLost }) => bpLost)).toEqual([0, 25 + 5 - (16 + 2), 1, 0]);
  });

  it('starts from a battle in progress, with its pending poison', () => {
    const poisoned = new Skirmish({ red: { abilities: ['Poison'] }, blue: { hp: 6 } }).round([15, 2]);
    expect(forecast(poisoned.state, AUTO, { trials: 50 })).toMatchObject({ wins: [50, 0], rounds: [0, 50] });
  });

  it('counts stalemates as draws', () => {
    const wraiths = { abilities: ['Incorporeal'] };
    expect(forecast(new Skirmish({ red: wraiths, blue: wraiths }).state, AUTO, { trials: 50 })).toMatchObject({
      draws: 50,
      stalemates: 50,
    });
  });

  it('holds an order for one round under the commander, and for the battle without', () => {
    const duel = new Skirmish().state;
    const orders = [{ unit: 0, strategy: 'defensive' }];
    const wins = (auto) => forecast(duel, { orders, auto }, { trials: 4000 }).wins[0];
    expect(wins([1])).toBeLessThan(wins([0, 1]));
  });

  it('refuses too many trials at once', () => {
    expect(() => forecast(state, AUTO, { trials: MAX_TRIALS + 1 })).toThrow('up to 10,000,000');
  });

  it('gives about a point of error at 10,000 trials', () => {
    expect(marginOfError(5000, 10_000)).toBeCloseTo(0.0098, 4);
  });
});

it('trial dice are fair from each trial’s first pair of rolls', () => {
  const trials = 200_000;
  const counts = Array(400).fill(0);
  const dice = new TrialDice(3);
  for (let trial = 0; trial < trials; trial++) {
    dice.begin(trial);
    counts[(dice.roll(1, 20) - 1) * 20 + dice.roll(1, 20) - 1]++;
  }
  // With 399 degrees of freedom, chi-squared passes 520 about once in 20,000 seeds.
  expect(sum(counts.map((count) => (count - 500) ** 2 / 500))).toBeLessThan(520);
});
