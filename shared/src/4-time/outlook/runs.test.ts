import { describe, expect, it } from 'vitest';
import { PIKES, TestWar } from '../../testing/test-war';
import { runsOf } from './runs';

describe('a run of weeks', () => {
  it('names those who will leave long after its first Upkeep', () => {
    const game = new TestWar({ treasury: 4 });
    const unit = game.raise(PIKES);
    const run = (weeks) => runsOf(game.war, { weeks }).get(game.home);
    // Pikes cost 2 BP a week, and their Morale of 12 falls by 2 in each unpaid week.
    expect(run(2)).toEqual({ balance: 0, trouble: null, warnings: [] });
    expect(run(30)).toEqual({
      balance: 0,
      trouble: '1 leaving',
      warnings: ['Aldmark first falls short in week 3.', 'It loses Pikes in week 8.'],
    });
    game.days(8 * 7);
    expect(game.war.get(unit).status).toBe('deserted');
  });

  it('names those whom only the taxes keep', () => {
    const game = new TestWar({ treasury: 0 });
    game.arrange('Levy taxes', (war) => war.patch(game.home, { taxes: true, economy: 40 }));
    game.raise(PIKES);
    expect(runsOf(game.war, { weeks: 30 }).get(game.home)).toMatchObject({
      trouble: '1 may leave',
      warnings: ['If its tax checks fail, it could lose Pikes.'],
    });
  });
});
