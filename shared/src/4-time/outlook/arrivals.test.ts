import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GUARD, LEVY, PIKES, TestWar } from '../../testing/test-war';
import { arrivalsOf } from './arrivals';
import { outlookOf } from './outlook';

const march = (game, units, hexes, terrain = 1, name = 'Ford') =>
  game.act('march.begin', { units, to: { name }, hexes, terrain });
const ruling = (figure, amount, until, mode = 'add') => ({ name: 'Ruled', figure, mode, amount, until });

describe('the day of arrival', () => {
  it('allows for foraging that is kept up', () => {
    // 16 hexes at 1½ a day take 11 days. At 3 a day from the second week they take 9.
    const game = new TestWar();
    const unit = game.raise({ ...PIKES, move: 9 });
    game.forage(unit);
    const id = march(game, [unit], 16);
    expect([false, true].map((keepForaging) => arrivalsOf(game.war, { keepForaging }).get(id).day)).toEqual([9, 11]);
    game.closeWeek({}, { keepForaging: true });
    expect(game.act('time.advance', { from: 7, days: 21, keepForaging: true }).days).toBe(4);
  });

  it('is not given while a battle holds the column', () => {
    const game = new TestWar();
    const unit = game.raise(PIKES);
    const id = march(game, [unit, game.raise(LEVY)], 8);
    const sides = [{ units: [unit] }, { units: [game.raise(LEVY, { polity: null })] }];
    const battle = game.act('battle.plan', { name: 'The Ambush', sides });
    game.act('battle.begin', { battle, trials: 0 }, { overrule: true });
    expect(arrivalsOf(game.war).get(id)).toEqual({ day: null, why: 'Held until The Ambush is concluded' });
  });

  it.each([
    ['At a standstill', { rulings: [ruling('speed', 0, null, 'set')] }],
    ['More than 520 weeks away', {}],
    ['Will break up on the way, for want of pay or Morale', { rulings: [ruling('consumption', 9, null)] }],
  ])('is "%s" for a column that will not arrive', (why, state) => {
    const game = new TestWar({ income: 2 });
    const id = march(game, [game.raise(PIKES, state)], 9999, 0.1);
    expect(arrivalsOf(game.war).get(id)).toEqual({ day: null, why });
  });

  it('is the day on which the column arrives, and the outlook is the treasury on the way', () => {
    const between = (min, max) => fc.integer({ min, max });
    const soldiers = fc.record({
      troops: fc.constantFrom(
        PIKES,
        GUARD,
        { ...LEVY, alignment: 'Chaotic Evil' },
        { ...LEVY, abilities: [{ key: 'mindless' }] },
      ),
      move: between(3, 15),
      morale: between(2, 14),
      forages: fc.boolean(),
      rulings: fc.array(fc.tuple(fc.constantFrom('speed', 'morale', 'consumption'), between(-4, 4), between(7, 60)), {
        maxLength: 2,
      }),
    });
    const column = fc.record({
      units: fc.array(soldiers, { minLength: 1, maxLength: 3 }),
      hexes: between(1, 90),
      terrain: fc.constantFrom(0.3333333, 0.75, 1, 1.5),
    });
    const wars = fc.record({
      purse: fc.record({ treasury: between(0, 60), income: between(0, 9) }),
      start: between(0, 6),
      keepForaging: fc.boolean(),
      columns: fc.array(column, { minLength: 1, maxLength: 3 }),
    });
    const weeks = 14;
    const property = fc.property(wars, ({ purse, start, keepForaging, columns }) => {
      const game = new TestWar(purse);
      game.days(start);
      for (const [number, { units, hexes, terrain }] of columns.entries()) {
        const ids = units.map(({ troops, move, morale, forages, rulings }) => {
          const id = game.raise({ ...troops, move, morale }, { rulings: rulings.map((each) => ruling(...each)) });
          if (forages) game.forage(id);
          return id;
        });
        // Each has its own goal, so that none meets another's rebels.
        march(game, ids, hexes, terrain, `Ford ${number}`);
        if (hexes % 2) game.act('upkeep.limitForage', { unit: ids[0] }, { overrule: true });
      }
      const foretold = [...arrivalsOf(game.war, { keepForaging, weeks })].filter(([, { day }]) => day !== null);
      const { balances } = outlookOf(game.war, game.home, { keepForaging, weeks });

      const arrived = new Map();
      const closings = [];
      while (game.war.day < weeks * 7) {
        game.act('time.advance', { from: game.war.day, keepForaging });
        const { day } = game.war;
        for (const { id } of game.war.all('march').filter((each) => each.arrived)) arrived.set(id, { day });
        if (day % 7 === 0) closings.push(game.treasury);
      }
      expect(arrived).toEqual(new Map(foretold));
      expect(closings).toEqual(balances);
    });
    fc.assert(property, { seed: 10, numRuns: 60 });
  });
});
