import { describe, expect, it } from 'vitest';
import { TestWar } from '../../testing/test-war';
import { foreseen, futureOf, lookAhead, stepsBearingOn } from '../outlook/look-ahead';
import { SCHEDULE } from './schedule';
import { passDay } from './step';

describe('a step that is added to the schedule', () => {
  it.each([
    ['week', [6, 13, 20, 27, 34, 41, 48, 55]],
    ['month', [29]],
  ])('falls on the last day of each %s, and can stop time', (every, days) => {
    const war = futureOf(new TestWar().war);
    const steps = [{ name: 'Council', every, run: ({ day }) => [day] }, ...SCHEDULE];
    expect(Array.from({ length: 56 }, () => passDay(war, steps, foreseen(war, {}))).flat()).toEqual(days);
  });

  it('is not skipped by a look ahead, unless it says that it may be', () => {
    const game = new TestWar({ treasury: 0, income: 1 });
    const war = futureOf(game.war);
    const seen = [];
    const council = { name: 'Council', every: 'month', run: (then) => void seen.push(then.get(game.home).treasury) };
    const played = [...lookAhead(war, [council, ...stepsBearingOn('money')], foreseen(war, {}), 13)];
    // The months end in weeks 5, 9 and 13, and only those and the first are played.
    expect([seen, played.length, war.day]).toEqual([[4, 8, 12], 28, 91]);
  });
});
