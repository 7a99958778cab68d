import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hexName } from '../../1-core/hexes/hex';
import { hex, MappedWar } from '../../testing/mapped-war';
import { marchOf } from '../forces/engagements';
import { distanceBetween } from '../realm/distances';
import { spotOf, unitsAt } from '../realm/whereabouts';
import { endMeeting, meetingsOf } from './meetings';
import { fallBack } from './orders';

const strip = (letters, features = {}) => new MappedWar([...letters], features);
const advance = (game) => game.act('time.advance', { from: game.war.day });
const letPass = (game) =>
  game.arrange('Let them pass', (war) => {
    for (const meeting of meetingsOf(war)) endMeeting(war, meeting);
  });
const sendBack = (game, unit) =>
  game.arrange('Fall back', (war) => {
    const [meeting] = meetingsOf(war);
    const left = fallBack(war, meeting, [war.get(unit)]);
    endMeeting(war, meeting);
    return left;
  });

describe('on the map', () => {
  it('two columns meet where the moments of their steps bring them together', () => {
    const game = strip('pphffpmpphp', { roads: ['0101 0102 0103 0104'], rivers: '0102 0109' });
    const [spears, ghouls] = [game.unit('Spears', '0101', 3), game.unit('Ghouls', '0111', 2, { polity: game.foe })];
    const marches = [game.march(spears, '0111'), game.march(ghouls, '0101')];
    expect(marches.map((march) => game.arrival(march))).toEqual([5, 8]);
    game.days(2);
    expect([game.where(spears), game.where(ghouls)]).toEqual(['0106', '0109']);
    expect(advance(game)).toEqual({ days: 2, decisions: ['A meeting at hex 0108: Spears against Ghouls.'] });
    expect(game.meetings).toEqual(['hex 0108: Spears, Ghouls']);
  });

  it.each([
    [[0, 1], 'hex 0102'],
    [[1, 0], 'hex 0101'],
  ])('a tie goes to the march that was made first: %j', (order, where) => {
    const game = strip('pp');
    const units = [game.unit('Spears', '0101'), game.unit('Ghouls', '0102', 1, { polity: game.foe })];
    for (const index of order) game.march(units[index], ['0102', '0101'][index]);
    advance(game);
    expect(game.meetings).toEqual([`${where}: Spears, Ghouls`]);
  });

  it('a column that leaves a hex at the moment that a later one enters it gets away', () => {
    const game = strip('pppp');
    game.march(game.unit('Ghouls', '0102', 1, { polity: game.foe }), '0104');
    game.march(game.unit('Spears', '0101'), '0103');
    game.days(2);
    expect(game.meetings).toEqual([]);
  });

  it('a hostile settlement with no garrison stops a column, while others finish the day', () => {
    const game = new MappedWar(Array(6).fill('pwp'));
    game.town('Barrow', game.foe, '0102');
    game.town('Cairn', null, '0302');
    const [spears, bows] = [game.unit('Spears', '0101', 4), game.unit('Bows', '0301', 4)];
    game.march(spears, '0106');
    game.march(bows, '0306');
    expect(advance(game).days).toBe(1);
    expect([game.meetings, game.where(bows)]).toEqual([['Barrow: Spears'], '0305']);
  });

  it('allies pass each other', () => {
    const game = strip('ppp');
    game.act('polity.edit', { polity: game.foe, allies: [game.home] });
    game.town('Barrow', game.foe, '0102');
    game.unit('Ghouls', '0102', 1, { polity: game.foe });
    game.march(game.unit('Spears', '0101', 2), '0103');
    expect(advance(game).decisions).toEqual(['Arrived at hex 0103: Spears.']);
  });

  describe('a meeting', () => {
    function met() {
      const game = strip('pppp');
      const ghouls = game.unit('Ghouls', '0102', 1, { polity: game.foe });
      const spears = game.unit('Spears', '0101', 2, { hp: 1 });
      game.march(spears, '0104');
      advance(game);
      return { game, spears, ghouls };
    }

    it('stops time, or with the defaults holds its units, who rest', () => {
      const { game, spears } = met();
      expect(game.war.get(spears).hp).toBe(1);
      expect(game.failure('time.advance', { from: 1 }).message).toBe('Settle the meeting at hex 0102 first');
      game.days(3);
      expect([game.where(spears), game.meetings.length, game.war.get(spears).hp > 1]).toEqual(['0102', 1, true]);
    });

    it('does not come back once the columns are let pass', () => {
      const { game } = met();
      letPass(game);
      expect(advance(game)).toEqual({ days: 1, decisions: ['Arrived at hex 0104: Spears.'] });
    });

    it('lapses when its foes are moved away', () => {
      const { game, ghouls } = met();
      game.act('unit.set', { units: [ghouls], place: hex('0101') });
      expect([advance(game).days, game.war.all('meeting')]).toEqual([1, []]);
    });

    it('lets those who entered fall back to their last hex', () => {
      const { game, spears } = met();
      expect([sendBack(game, spears), game.where(spears), game.war.all('march')]).toEqual([[], '0101', []]);
    });
  });

  it('hostile columns never cross', () => {
    const column = fc.record({ from: fc.nat(9), to: fc.nat(9), speed: fc.nat(6), foe: fc.boolean() });
    const letters = fc.array(fc.constantFrom(...'pphfm'), { minLength: 10, maxLength: 10 });
    const property = fc.property(letters, fc.array(column, { minLength: 2, maxLength: 5 }), (terrain, columns) => {
      const game = strip(terrain);
      const name = (row) => hexName(1001 + row);
      const units = columns.map(({ from, to, speed, foe }) => {
        const unit = game.unit('Levy', name(from), speed, foe ? { polity: game.foe } : {});
        if (from !== to) game.march(unit, name(to));
        return unit;
      });
      game.days(21);
      for (const [one, a] of columns.entries()) {
        for (const [other, b] of columns.entries()) {
          if (a.foe === b.foe || a.from >= b.from) continue;
          expect(Number(game.where(units[one]))).toBeLessThanOrEqual(Number(game.where(units[other])));
        }
      }
    });
    fc.assert(property, { seed: 14, numRuns: 80 });
  });
});

describe('without a map', () => {
  function road(speeds = [3, 2], lengths = [12, 12]) {
    const game = new MappedWar();
    const [keep, barrow] = [game.town('Keep', null), game.town('Barrow', null)];
    const spears = game.unit('Spears', keep, speeds[0]);
    const ghouls = game.unit('Ghouls', barrow, speeds[1], { polity: game.foe });
    const marches = [
      game.march(spears, barrow, { hexes: lengths[0] }),
      game.march(ghouls, keep, { hexes: lengths[1] }),
    ];
    return { game, keep, barrow, spears, ghouls, marches };
  }

  it('hostile columns meet on the road, and go on from there when let pass', () => {
    // They close 12 hexes at 5 a day, so the Ghouls have come 4.8 when they meet.
    const { game, keep, barrow, spears, ghouls } = road();
    expect([advance(game).days, game.meetings]).toEqual([3, ['7.2 hexes from Keep: Spears, Ghouls']]);
    letPass(game);
    game.days(4);
    expect([game.war.get(spears).place, game.war.get(ghouls).place]).toEqual([barrow, keep]);
  });

  it('a column falls back along its road', () => {
    const { game, keep, spears, marches } = road();
    advance(game);
    sendBack(game, spears);
    expect([game.war.get(marches[0]).to, game.arrival(marches[0])]).toEqual([keep, 6]);
  });

  it('a camp bars its road, and so does a column that sets out from it', () => {
    for (const goesOn of [false, true]) {
      const { game, barrow, spears, marches } = road();
      game.days(1);
      game.act('march.halt', { march: marches[0] });
      if (goesOn) game.march(spears, barrow);
      advance(game);
      expect(game.meetings).toEqual([`${goesOn ? '4.8 hexes from Barrow' : '9 hexes from Barrow'}: Spears, Ghouls`]);
    }
  });

  it('a faster column overtakes no enemy', () => {
    const { game, keep, barrow } = road([1, 0]);
    game.days(3);
    game.march(game.unit('Wolves', keep, 4, { polity: game.foe }), barrow);
    advance(game);
    expect(game.meetings).toEqual(['8 hexes from Barrow: Spears, Wolves']);
  });

  it('no column of several gets past a foe, whenever it sets out or halts', () => {
    const column = fc.record({ foe: fc.boolean(), speed: fc.constantFrom(1, 2, 5), sets: fc.nat(1), halts: fc.nat(6) });
    const property = fc.property(fc.array(column, { minLength: 3, maxLength: 5 }), (columns) => {
      const game = new MappedWar();
      const ends = [game.town('Keep', null), game.town('Barrow', null)];
      const polities = [game.home, game.foe];
      const units = columns.map(({ foe, speed }) => game.unit('Levy', ends[+foe], speed, { polity: polities[+foe] }));
      for (let day = 0; day < 14; day++) {
        for (const [index, { foe, sets, halts }] of columns.entries()) {
          const march = marchOf(game.war, units[index]);
          if (day === sets) game.march(units[index], ends[+!foe], { hexes: 11 });
          else if (day === halts && march) game.act('march.halt', { march: march.id });
        }
        game.days(1);
      }
      const fromKeep = (id) => {
        const spot = spotOf(game.war, game.war.get(id));
        return ends.includes(spot)
          ? 11 * ends.indexOf(spot)
          : game.war.get(spot).road.find(({ place }) => place === ends[0]).hexes;
      };
      const [ours, theirs] = [false, true].map((side) =>
        units.filter((_, index) => columns[index].foe === side).map(fromKeep),
      );
      expect(Math.max(...ours)).toBeLessThanOrEqual(Math.min(...theirs));
    });
    fc.assert(property, { seed: 16, numRuns: 80 });
  });

  it('the distance between two places is remembered either way, until one of them is removed', () => {
    const game = new MappedWar();
    const [keep, barrow] = [game.town('Keep', null), game.town('Barrow', null)];
    const unit = game.unit('Spears', keep, 2);
    expect(game.failure('march.begin', { units: [unit], to: barrow })).toMatchObject({ field: 'hexes' });
    game.march(unit, barrow, { hexes: 3, terrain: 0.5 });
    game.days(3);
    expect(distanceBetween(game.war, barrow, keep)).toMatchObject({ hexes: 3, terrain: 0.5 });
    expect(game.arrival(game.march(unit, keep))).toBe(6);
    game.days(4);
    game.act('place.remove', { place: barrow });
    expect(game.war.all('distance')).toEqual([]);
  });

  it('hostile columns never cross, whatever distance each was given', () => {
    const pair = (max) => fc.tuple(fc.integer({ min: 1, max }), fc.integer({ min: 1, max }));
    const property = fc.property(pair(7), pair(30), (speeds, lengths) => {
      const { game, marches } = road(speeds, lengths);
      while (game.meetings.length === 0 && game.war.day < 31) advance(game);
      const [{ spot }] = meetingsOf(game.war);
      const closing = (lengths[0] * lengths[1]) / (speeds[0] * lengths[1] + speeds[1] * lengths[0]);
      expect([game.war.day, unitsAt(game.war, spot).length]).toEqual([Math.ceil(closing), 2]);
      expect(marches.reduce((sum, id, index) => sum + game.war.get(id).covered / lengths[index], 0)).toBeCloseTo(1, 5);
      letPass(game);
      game.days(1);
      expect(game.meetings).toEqual([]);
    });
    fc.assert(property, { seed: 15, numRuns: 80 });
  });
});
