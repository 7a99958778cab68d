import { describe, expect, it } from 'vitest';
import { scenarioFrom } from '../../5-papers/scenarios/read-scenario';
import duels from './fixtures/duels.json';
import pathfinderDuels from './fixtures/pathfinder-duels.json';
import { forecast } from './forecaster';

const TRIALS = 100_000;

describe('duels whose odds were worked out exactly', () => {
  it.each([...duels, ...pathfinderDuels])('$name', ({ scenario, chance }) => {
    const { state, plan } = scenarioFrom(scenario);
    const { wins, draws } = forecast(state, plan, { trials: TRIALS, seed: 7 });
    const counts = { first: wins[0], second: wins[1], draw: draws };
    for (const [outcome, exact] of Object.entries(chance)) {
      const standardError = Math.sqrt((exact * (1 - exact)) / TRIALS);
      expect(Math.abs(counts[outcome] / TRIALS - exact) / standardError, outcome).toBeLessThan(4.5);
    }
  });
});
