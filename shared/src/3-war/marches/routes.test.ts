import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hexOfCell, neighbours } from '../../1-core/hexes/grid';
import { hexName } from '../../1-core/hexes/hex';
import { arrivalOf } from '../../4-time/outlook/arrivals';
import { perform } from '../../6-app/registry/perform';
import { hex, hexes, MappedWar } from '../../testing/mapped-war';
import { editGround } from '../map/chunks';
import { TERRAIN_CODE } from '../map/terrain';
import { followGround, followMap } from './follow-map';
import { measure, reachOf, routeFor, routeOf, routeToNearest } from './routes';

/** One column of hexes, from 0101 down. */
const strip = (letters, features = {}) => new MappedWar([...letters], features);
const route = (game, unit, to, options = {}) => routeFor(game.war, [game.war.get(unit)], hex(to), options);

describe('the cost of a route', () => {
  it.each([
    ['each terrain', 'phfdjsm', {}, [], 4 / 3 + 2 + 2 + 4 + 4 + 4],
    [
      'a road, which doubles the factor to 1.5 at most',
      'pphfm',
      { roads: ['0101 0102 0103 0104 0105'] },
      [],
      2 / 3 + 2 / 3 + 1 + 2,
    ],
    ['two roads that do not join', 'pppp', { roads: ['0101 0102', '0103 0104'] }, [], 2 / 3 + 1 + 2 / 3],
    [
      'a bridge, and a river that is entered off the road',
      'pppp',
      { roads: ['0101 0102', '0103 0104'], rivers: '0102 0103' },
      [],
      2 / 3 + 2 + 2 / 3,
    ],
    ['Flight, road or none', 'ppwm', { roads: ['0101 0102'], rivers: '0104' }, ['flight'], 3],
    ['Amphibious', 'ppwf', { roads: ['0101 0102 0103 0104'], rivers: '0104' }, ['amphibious'], 2 / 3 + 1 + 2],
    ['Aquatic', 'pwm', { rivers: '0103' }, ['aquatic'], 2],
    ['Aquatic and Amphibious', 'pwm', {}, ['aquatic', 'amphibious'], 5],
    [
      'edited figures',
      'ppf',
      { rules: { plains: 2, forest: 0.3, riverCost: 0.5 }, roads: ['0101 0102'], rivers: '0103' },
      [],
      1 / 2 + 10 / 3 + 1 / 2,
    ],
  ])('with %s', (_, letters, features, abilities, cost) => {
    const game = strip(letters, features);
    const unit = game.unit('Spears', '0101', 1, {}, ...abilities);
    expect(route(game, unit, `010${letters.length}`).value.cost).toBeCloseTo(cost, 10);
  });

  it('is that of the ground unless every unit flies', () => {
    const game = strip('pm');
    const column = [game.unit('Griffons', '0101', 1, {}, 'flight'), game.unit('Spears', '0101')];
    expect(
      routeFor(
        game.war,
        column.map((id) => game.war.get(id)),
        hex('0102'),
      ).value.cost,
    ).toBe(4);
  });

  it('is measured between any hexes', () => {
    const game = strip('pfpwp', { miles: 10 });
    expect(measure(game.war, hexes('0101 0103 0102'))).toEqual({ hexes: 3, miles: 30, cost: 5 });
    expect(measure(game.war, hexes('0101 0105')).cost).toBeNull();
  });
});

it.each([
  ['0103', {}, 'A column that goes on foot cannot enter hex 0103, which is water'],
  ['0104', {}, 'There is no way on foot from hex 0101 to hex 0104'],
  ['0102', { ships: true }, 'A column that goes on ships cannot enter hex 0102, which is dry land'],
  ['0103', { ships: true }, 'There is no way on ships from hex 0101 to hex 0103'],
  ['0102', { via: hexes('0104') }, 'There is no way on foot from hex 0101 to hex 0104'],
  ['0202', {}, 'The map has no hex 0202'],
])('says why %s cannot be reached with %j', (to, options, message) => {
  const game = strip('ppwp', { roads: ['0102 0103 0104'] });
  const units = [game.unit('Spears', '0101')];
  expect(game.failure('march.begin', { units, to: hex(to), ...options }).message).toBe(message);
});

describe('a march on the map', () => {
  it.each([
    ['three steps of 4/3 end as the day does', 'phhh', {}, 4, 1],
    ['six steps of 2/3 end as the second day does', 'ppppppp', { roads: ['0101 0102 0103 0104 0105 0106 0107'] }, 2, 2],
    ['three steps of 10/3 take ten days at 1', 'pfff', { rules: { forest: 0.3 } }, 1, 10],
    ['Speed 3 is 1.8 of these hexes, so nine take five days', 'pppppppppp', { miles: 10 }, 3, 5],
    ['Speed 1 is 60 of these hexes', 'pmmm', { miles: 0.1 }, 1, 1],
  ])('is exact: %s', (_, letters, features, speed, days) => {
    const game = strip(letters, features);
    const unit = game.unit('Spears', '0101', speed);
    const goal = hexName(1000 + letters.length);
    expect(game.arrival(game.march(unit, goal))).toBe(days);
    game.days(days - 1);
    expect(game.where(unit)).not.toBe(goal);
    game.days(1);
    expect(game.war.get(unit).hex).toBe(hex(goal));
  });

  it('stands still at Speed 0', () => {
    const game = strip('pp');
    const unit = game.unit('Spears', '0101', 0);
    const march = game.march(unit, '0102');
    game.days(8);
    expect([game.where(unit), game.arrival(march)]).toEqual(['0101', null]);
  });

  it('crosses the sea at once by Teleportation, and meets what is there', () => {
    const game = strip('pwp');
    game.unit('Ghouls', '0103', 1, { polity: game.foe });
    game.march(game.unit('Djinn', '0101', 1, {}, 'teleportation'), '0103');
    expect(game.meetings).toEqual(['hex 0103: Ghouls, Djinn']);
  });

  it('goes through its waypoints, even past its goal', () => {
    const game = strip('pppp');
    const unit = game.unit('Spears', '0101');
    const march = game.march(unit, '0102', { via: hexes('0104') });
    expect(routeOf(game.war, game.war.get(march))).toEqual(hexes('0101 0102 0103 0104 0103 0102'));
    game.days(3);
    expect([game.war.get(march).course.via, game.arrival(march)]).toEqual([[], 5]);
  });

  it('keeps what it has paid toward a hex while that stays the next, and not otherwise', () => {
    const game = strip('ppmpp');
    const unit = game.unit('Spears', '0102');
    const march = game.march(unit, '0104');
    game.days(3);
    expect(Object.fromEntries(reachOf(game.war, [game.war.get(unit)], 2))).toEqual({
      1001: 1,
      1002: 0,
      1003: 1,
      1004: 2,
    });
    game.act('march.redirect', { march, to: hex('0105') });
    expect(game.arrival(march)).toBe(6);
    expect(game.failure('march.redirect', { march, to: hex('0105') }).message).toMatch(/already on that route/);
    game.act('march.redirect', { march, to: { name: '0101' } });
    expect(game.arrival(march)).toBe(4);
  });

  it('halts in its hex, turns back, and lets a unit leave for a goal of its own', () => {
    const game = strip('pppppp');
    const keep = game.town('Keep', game.home, '0101');
    const units = [game.unit('Spears', '0101'), game.unit('Bows', '0101')];
    const march = game.act('march.begin', { units, to: hex('0106') });
    expect(game.failure('march.begin', { units, to: hex('0106') }).message).toMatch(/already on that route/);
    game.days(2);
    expect(perform(game.war, 'march.halt', { march }).value.after.get(units[0]).hex).toBe(hex('0103'));
    game.march(units[1], '0104');
    game.act('march.turnBack', { march });
    game.days(2);
    expect([game.war.get(units[0]).place, game.where(units[1])]).toEqual([keep, '0104']);
  });

  it('ends where it is when it loses the wings that it needs', () => {
    const game = strip('ppwp');
    const unit = game.unit('Griffons', '0101', 1, {}, 'flight');
    const march = game.march(unit, '0104');
    game.days(1);
    game.act('unit.edit', { unit, troops: { abilities: [] } }, { overrule: true });
    expect(arrivalOf(game.war, march).why).toBe('Has no way left to its goal');
    expect(game.act('time.advance', { from: 1 }).decisions[0]).toMatch(/^The march of Griffons ends where it is/);
    expect(game.where(unit)).toBe('0102');
  });

  it('finds the nearest of many hexes by cost', () => {
    const game = strip('pmppp');
    const column = [game.war.get(game.unit('Spears', '0103'))];
    expect(routeToNearest(game.war, column, hexes('0102 0105'), hex('0103'))).toEqual({
      hexes: hexes('0103 0104 0105'),
      cost: 2,
    });
  });
});

describe('when the map changes', () => {
  const flood = (game, name, cell) =>
    game.arrange('Paint', (war) => {
      editGround(war, (ground) => ground.terrain.set([TERRAIN_CODE.water], cell));
      return followGround(war, [hex(name)]);
    });

  it('a column goes round new water, or halts if it cannot', () => {
    const game = new MappedWar(['pp', 'pp', 'pp']);
    const march = game.march(game.unit('Spears', '0101'), '0103');
    expect([flood(game, '0102', 2), game.arrival(march)]).toEqual([[], 3]);
    expect(flood(game, '0202', 3)).toEqual([expect.stringContaining('There is no way on foot')]);
    expect(game.war.all('march')).toEqual([]);
  });

  it('a march carries on as its places are pinned, and again when the map is gone', () => {
    const game = new MappedWar();
    const places = [game.town('Keep', game.home), game.town('Ford', null)];
    const unit = game.unit('Spears', places[0]);
    const march = game.march(unit, places[1], { hexes: 8 });
    game.days(5);
    game.draw([...'ppppp']);
    game.arrange('Pin', (war) => {
      for (const [index, at] of hexes('0101 0105').entries()) war.patch(places[index], { hex: at });
      followMap(war);
    });
    // Five eighths of four hexes is two and a half.
    expect([game.where(unit), game.arrival(march)]).toEqual(['0103', 7]);
    game.arrange('Remove', (war) => {
      war.remove(war.all('map')[0].id);
      followMap(war);
    });
    game.days(2);
    expect(game.war.get(unit).place).toBe(places[1]);
  });
});

describe('on any map', () => {
  const [COLUMNS, ROWS] = [6, 5];
  const cell = fc.nat(COLUMNS * ROWS - 1);
  const lands = fc.record({
    letters: fc.array(fc.constantFrom(...'ppphfdjsmw'), { minLength: COLUMNS * ROWS, maxLength: COLUMNS * ROWS }),
    top: fc.constantFrom('flat', 'pointy'),
    offset: fc.constantFrom('odd', 'even'),
    roads: fc.array(fc.tuple(cell, fc.nat(5)), { maxLength: 25, size: 'max' }),
    rivers: fc.array(cell, { maxLength: 8 }),
    ends: fc.uniqueArray(cell, { minLength: 2, maxLength: 2 }),
    miles: fc.constantFrom(6, 5, 12, 7.5),
    speed: fc.integer({ min: 1, max: 6 }),
    start: fc.nat(6),
  });

  function laidOut({ letters, top, offset, miles, speed, ends, start, ...land }) {
    const grid = { top, offset, columns: COLUMNS, rows: ROWS };
    const at = (index) => hexOfCell(grid, index);
    const pairs = land.roads.map(([from, side]) => {
      const beside = neighbours(grid, at(from));
      return [at(from), beside[side % beside.length]];
    });
    const rivers = land.rivers.map(at);
    const names = (list) => list.map(hexName).join(' ');
    const rows = letters.join('').match(new RegExp(`.{${COLUMNS}}`, 'g'));
    const game = new MappedWar(rows, { top, offset, miles, roads: pairs.map(names), rivers: names(rivers) });
    game.days(start);
    const terrain = new Map(letters.map((letter, index) => [at(index), letter]));
    // In thirds, straight from the rulings.
    const thirds = (from, to) => {
      const factor = { p: 1, h: 0.75, f: 0.5, d: 0.5, j: 0.25, s: 0.25, m: 0.25, w: 0 }[terrain.get(to)];
      const road = terrain.get(from) !== 'w' && pairs.some((pair) => pair.includes(from) && pair.includes(to));
      return road ? 3 / Math.min(1.5, 2 * factor) : 3 / factor + (rivers.includes(to) ? 3 : 0);
    };
    const least = new Map([...terrain.keys()].map((each) => [each, each === at(ends[0]) ? 0 : Infinity]));
    for (const _ of terrain) {
      for (const [from, cost] of least) {
        for (const to of neighbours(grid, from)) least.set(to, Math.min(least.get(to), cost + thirds(from, to)));
      }
    }
    const unit = game.unit('Spears', hexName(at(ends[0])), speed);
    return { game, unit, goal: hexName(at(ends[1])), thirds, cheapest: least.get(at(ends[1])) };
  }

  it('a route is the cheapest', () => {
    const property = fc.property(lands, (land) => {
      const { game, unit, goal, thirds, cheapest } = laidOut(land);
      const { ok, value } = route(game, unit, goal);
      expect(ok).toBe(cheapest < Infinity);
      if (!ok) return;
      expect(value.hexes.slice(1).reduce((sum, to, index) => sum + thirds(value.hexes[index], to), 0)).toBe(cheapest);
      expect(value.cost * 3).toBeCloseTo(cheapest, 9);
    });
    fc.assert(property, { seed: 12, numRuns: 100 });
  });

  it('the day previewed is the day of arrival, and the first on which the goal is in reach', () => {
    const property = fc.property(lands, (land) => {
      const { game, unit, goal, cheapest } = laidOut(land);
      fc.pre(cheapest < Infinity);
      const days = Math.ceil((cheapest * land.miles) / (3 * 6 * land.speed));
      expect(reachOf(game.war, [game.war.get(unit)], days).get(hex(goal))).toBe(days);
      const march = game.march(unit, goal);
      expect(game.arrival(march)).toBe(land.start + days);
      while (!game.war.get(march).arrived) game.act('time.advance', { from: game.war.day });
      expect([game.war.day, game.where(unit)]).toEqual([land.start + days, goal]);
    });
    fc.assert(property, { seed: 13, numRuns: 60 });
  });
});
