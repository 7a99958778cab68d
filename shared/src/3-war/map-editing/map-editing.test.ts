import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { cellOf } from '../../1-core/hexes/grid';
import { hexField, hexIn } from '../../1-core/hexes/hex';
import { PRESENT_KINDS, RECORD_SCHEMAS } from '../../6-app/registry/schemas';
import { MappedWar } from '../../testing/mapped-war';
import { PIKES, TestWar } from '../../testing/test-war';
import { groundOf } from '../map/chunks';
import { holderAt, terrainAt } from '../map/ground';
import { MAP_RULES, mapRulesOf } from '../map/map-rules';
import { mapOf } from '../map/records';
import { daysLeft } from '../marches/progress';
import { hexOf, whereaboutsOf } from '../realm/whereabouts';
import { regionAt } from './ink';
import { MOVERS } from './refit/move-records';

/** Pointy tops, so that a row is a straight line. Pikes march 4 hexes a day. */
const GRID = { top: 'pointy', offset: 'even', columns: 20, rows: 6 };
const FIT = { x: 0, y: 0, scaleX: 20, scaleY: 20 };
const IMAGE = { attachment: 'a'.repeat(64), type: 'image/png', width: 720, height: 200, fit: FIT };
const GO = { overrule: true };

class Surveyed extends TestWar {
  constructor(map = { grid: GRID }) {
    super({ treasury: 500 });
    if (map) this.act('map.create', map);
  }
  get ground() {
    return groundOf(this.war);
  }
  paint(terrain, hexes, options) {
    return this.act('map.paint', { ink: { layer: 'terrain', terrain }, hexes }, options);
  }
  road(hexes, laid = true) {
    this.act('map.paint', { ink: { layer: 'road', laid }, hexes });
  }
  roads(...hexes) {
    return hexes.map((hex) => this.ground.roads[cellOf(this.ground.grid, hex)] > 0);
  }
  town(name, hex) {
    this.act('place.addAt', { name, polity: this.home, hex });
    return this.war.all('place').at(-1).id;
  }
  pikesAt(place, polity = this.home) {
    const unit = this.raise(PIKES, { polity });
    this.act('unit.set', { units: [unit], place }, GO);
    return unit;
  }
  where(unit) {
    return whereaboutsOf(this.war, this.war.get(unit));
  }
  cautions(name, input) {
    return this.failure(name, input)?.cautions ?? [];
  }
}

const column = (number) => [1, 2, 3, 4, 5, 6].map((row) => number * 1000 + row);

describe('painting', () => {
  it('is one step, and stores only the square that it touched', () => {
    const play = new Surveyed();
    const before = play.steps.length;
    play.paint('forest', [1001, 2001, 3001]);
    expect(play.steps.slice(before).map(({ label, change }) => [label, change.put.length])).toEqual([
      ['Paint forest', 1],
    ]);
    expect(play.failure('map.paint', { ink: { layer: 'river', laid: true }, hexes: [21001] }).message).toContain(
      '2101',
    );
  });

  it('stops a road at water, and water drowns one', () => {
    const play = new Surveyed();
    play.paint('water', [3001]);
    play.road([1001, 2001, 3001, 4001, 5001, 9001]);
    expect(play.roads(1001, 2001, 3001, 4001, 5001, 9001)).toEqual([true, true, false, true, true, false]);
    play.paint('water', [2001]);
    play.road([5001], false);
    expect(play.roads(1001, 2001, 4001)).toEqual([false, false, false]);
  });

  it('fills up to other terrain, and a border up to the shore', () => {
    const play = new Surveyed();
    play.paint('hills', column(3));
    play.paint('water', column(6));
    expect(regionAt(play.ground, 'terrain', 1001)).toHaveLength(12);
    expect(regionAt(play.ground, 'border', 1001)).toHaveLength(30);
  });

  it('asks before it drowns a place or a unit, but not a flier', () => {
    const play = new Surveyed();
    play.town('Ford', 2002);
    play.pikesAt(3002);
    play.raise({ ...PIKES, name: 'Hawks', abilities: [{ key: 'flight' }] }, { hex: 4002 });
    expect(
      play.cautions('map.paint', { ink: { layer: 'terrain', terrain: 'water' }, hexes: [2002, 3002, 4002] }),
    ).toEqual(['Ford (0202) would stand in water.', 'Pikes would stand in water.']);
  });

  it('tells of a column that it slows, and asks before it halts one', () => {
    const play = new Surveyed();
    const pikes = play.pikesAt(1001);
    play.act('march.begin', { units: [pikes], to: 9001 });
    // Seven hexes at 1 and one at 4, at 4 a day.
    expect(play.paint('mountains', column(5))).toEqual(['Pikes will reach hex 0901 in 3 days, not 2.']);
    const flood = { ink: { layer: 'terrain', terrain: 'water' }, hexes: column(5) };
    expect(play.cautions('map.paint', flood)).toEqual([expect.stringContaining('The march of Pikes ends where it is')]);
    play.act('map.paint', flood, GO);
    expect(play.where(pikes)).toBe('Hex 0101');
  });
});

describe('a pin', () => {
  it('takes a hex of its own, and brings its units when it moves', () => {
    const play = new Surveyed();
    const pikes = play.pikesAt(2002);
    const [ford, keep] = [play.town('Ford', 2002), play.town('Keep', 5002)];
    expect(play.failure('place.pin', { place: keep, hex: 2002 }).message).toContain('Ford is in hex 0202');
    play.act('place.pin', { place: ford, hex: 3003 });
    expect(hexOf(play.war, play.war.get(pikes))).toBe(3003);
    expect(play.cautions('place.unpin', { place: ford })).toEqual(['Pikes would leave the map with Ford.']);
    play.pikesAt(9003, play.foe);
    expect(play.cautions('place.pin', { place: ford, hex: 9003 })).toEqual([
      expect.stringContaining('among foes at Ford'),
    ]);
  });

  it('lets a march that began without a map carry on across one', () => {
    const play = new Surveyed(null);
    const [ford, keep] = ['Ford', 'Keep'].map((name) => play.act('place.add', { name, polity: play.home }));
    const pikes = play.pikesAt(ford);
    play.act('march.begin', { units: [pikes], to: keep, hexes: 12 });
    play.days(1);
    play.act('map.create', { grid: GRID });
    play.act('place.pin', { place: ford, hex: 1001 });
    play.act('place.pin', { place: keep, hex: 13001 });
    expect(play.where(pikes)).toBe('Hex 0501, marching to Keep');
    play.days(2);
    expect(play.where(pikes)).toBe('Keep');
  });
});

describe('a road that is put on the map', () => {
  /** Twelve hexes between two towns, which are then pinned at the ends of a column of so many. */
  const road = () => {
    const play = new MappedWar();
    const [keep, barrow] = [play.town('Keep', play.home), play.town('Barrow', play.foe)];
    const [spears, ghouls] = [play.unit('Spears', keep, 4), play.unit('Ghouls', barrow, 2, { polity: play.foe })];
    const march = play.march(spears, barrow, { hexes: 12 });
    const theirs = play.march(ghouls, keep);
    const pin = (rows: number) => {
      play.draw(Array(rows).fill('p'));
      play.act('place.pin', { place: keep, hex: hexIn(1, 1) });
      play.act('place.pin', { place: barrow, hex: hexIn(1, rows) });
    };
    return { play, spears, ghouls, march, theirs, pin };
  };

  it('brings its camps, with the columns that have met in them', () => {
    const { play, spears, ghouls, march, pin } = road();
    play.days(2);
    pin(7);
    // They met two thirds of the way, which is four steps of six.
    expect([play.where(spears), play.where(ghouls), play.meetings.length]).toEqual(['0105', '0105', 1]);
    expect(play.war.get(march).course).toMatchObject({ hex: hexIn(1, 5) });
  });

  it('makes a meeting of a column that lands in a hostile camp', () => {
    const { play, theirs, pin } = road();
    play.days(1);
    play.act('march.halt', { march: theirs });
    play.arrange('March on', (war) => war.patch(war.all('march')[0].id, { covered: 9 }));
    pin(4);
    expect(play.meetings).toEqual([expect.stringContaining('Ghouls')]);
  });
});

describe('a smaller grid', () => {
  const grid = { ...GRID, columns: 10 };
  const crowded = () => {
    const play = new Surveyed();
    const [edge, far] = [play.town('Edge', 10002), play.town('Far', 15002)];
    const pikes = play.pikesAt(18005);
    play.act('map.paint', { ink: { layer: 'border', polity: play.home }, hexes: [9001, 10001, 11001] });
    play.paint('forest', [12001]);
    return { play, edge, far, pikes };
  };

  it('names all that it would strand, and can move each to a free hex', () => {
    const { play, edge, far, pikes } = crowded();
    expect(play.cautions('map.refit', { grid })).toEqual([
      expect.stringMatching(/^Far \(1502\) would be outside the grid, and so would move to /),
      'Pikes (1805) would be outside the grid, and so would move to 1005.',
      'The border of Aldmark would hold 2 hexes, not 3.',
      'The terrain of 1 hex would be lost.',
    ]);
    play.act('map.refit', { grid }, GO);
    expect([play.war.get(edge).hex, play.where(pikes)]).toEqual([10002, 'Hex 1005']);
    expect([10001, 9002, 10003]).toContain(play.war.get(far).hex);
  });

  it('can take them off the map instead, where units keep a place', () => {
    const { play, far, pikes } = crowded();
    play.act('map.refit', { grid, strays: 'off' }, GO);
    expect(play.war.get(far).hex).toBeUndefined();
    expect([play.where(pikes), hexOf(play.war, play.war.get(pikes))]).toEqual(['Hex 1805', null]);
  });

  it('loses what was built in the hexes that it cuts off, and says so', () => {
    const play = new Surveyed();
    play.arrange('Farm', (war) =>
      [3003, 15003].map((hex) => war.add('site', { hex, improvements: ['farm'], features: [] })),
    );
    expect(play.cautions('map.refit', { grid })).toEqual([expect.stringContaining('features of hex 1503')]);
    play.act('map.refit', { grid }, GO);
    expect(play.war.all('site').map(({ hex }) => hex)).toEqual([3003]);
  });

  it('tells of a march whose goal it moves', () => {
    const play = new Surveyed();
    play.act('march.begin', { units: [play.pikesAt(1001)], to: 17001, via: [16003] });
    expect(play.cautions('map.refit', { grid })).toEqual([expect.stringContaining('The route of Pikes')]);
    play.act('map.refit', { grid }, GO);
    expect(play.war.all('march')[0]).toMatchObject({ to: 10001, course: { via: [10003] } });
  });
});

describe('a refit', () => {
  it('that loses nothing asks nothing', () => {
    const play = new Surveyed();
    play.town('Ford', 20006);
    play.road([1001, 2001]);
    play.act('map.refit', { grid: { ...GRID, columns: 40 } });
    expect(play.roads(1001, 2001, 3001)).toEqual([true, true, false]);
  });

  it('keeps a road joined in another layout', () => {
    const play = new Surveyed();
    // Neighbours only while the even rows are indented.
    play.road([2002, 3003]);
    play.act('map.refit', { grid: { ...GRID, offset: 'odd' } });
    expect(play.roads(2002, 3003)).toEqual([true, true]);
    expect(play.ground.roads.filter(Boolean)).toHaveLength(3);
  });

  it('can keep things at their spots on the image', () => {
    const play = new Surveyed({ grid: GRID, image: IMAGE });
    const ford = play.town('Ford', 5003);
    play.paint('forest', [5003]);
    play.act('map.paint', { ink: { layer: 'border', polity: play.home }, hexes: [5003] });
    const image = { ...IMAGE, fit: { ...FIT, x: 2 * 20 * Math.sqrt(3) } };
    play.act('map.refit', { grid: GRID, image, keep: 'picture' });
    expect([play.war.get(ford).hex, terrainAt(play.ground, 3003), holderAt(play.ground, 3003)]).toEqual([
      3003,
      'forest',
      play.home,
    ]);
  });

  it('knows every kind of present record that names a hex', () => {
    const written = (schema) => JSON.stringify(z.toJSONSchema(schema, { unrepresentable: 'any', io: 'input' }));
    const { minimum, maximum } = z.toJSONSchema(hexField);
    const naming = PRESENT_KINDS.filter((kind) =>
      written(RECORD_SCHEMAS[kind]).includes(`"minimum":${minimum},"maximum":${maximum}`),
    );
    // Both kinds of chunk are made afresh.
    expect(naming.sort()).toEqual([...Object.keys(MOVERS), 'chunk', 'explored'].sort());
  });
});

describe('removing the map', () => {
  it('says where things were, leaves every unit somewhere, and lets marches go on', () => {
    const play = new Surveyed();
    const [ford, camped, marching] = [play.town('Ford', 2002), play.pikesAt(7005), play.pikesAt(2002)];
    play.act('march.begin', { units: [marching], to: 14002 });
    play.days(1);
    const cautions = play.cautions('map.remove', {});
    expect(cautions).toContain('Ford (0202) would be unpinned, and stay in the list of places.');
    expect(cautions).toContainEqual(expect.stringMatching(/would stay off the map, at Hex 0705\.$/));
    play.act('map.remove', {}, GO);
    expect([mapOf(play.war), play.war.all('chunk'), play.war.get(ford).hex]).toEqual([undefined, [], undefined]);
    expect([play.where(camped), play.where(marching)]).toEqual(['Hex 0705', 'Marching to Hex 1402']);
    play.days(2);
    expect(play.where(marching)).toBe('Hex 1402');
  });

  it('is not needed to remove its image', () => {
    const play = new Surveyed({ grid: GRID, image: IMAGE });
    const ford = play.town('Ford', 2002);
    play.act('map.removeImage', {});
    expect([mapOf(play.war).image, play.war.get(ford).hex]).toEqual([null, 2002]);
  });
});

it('keeps a governed polity’s land as it passes between counts and borders', () => {
  const play = new Surveyed();
  const border = { ink: { layer: 'border', polity: play.home }, hexes: [1001, 2001, 3001] };
  play.act('government.begin', { polity: play.home }, GO);
  const { id } = play.war.all('government')[0];
  play.arrange('Count', (war) => war.patch(id, { land: { claimed: 12 } }));
  expect(play.cautions('map.paint', border)).toEqual([expect.stringContaining('counts 12 hexes on its sheet')]);
  play.act('map.paint', border, GO);
  play.act('map.remove', {}, GO);
  expect(play.war.get(id).land.claimed).toBe(3);
});

it.each(['map.remove', 'place.unpin'] as const)('keeps the day of a march that %s takes off the map', (name) => {
  const play = new MappedWar(['p', 'm', 'm', 'h'], { miles: 12 });
  const place = play.town('Pass', play.home, '0104');
  const march = play.march(play.unit('Spears', '0101', 4), place);
  play.days(1);
  play.act(name, name === 'map.remove' ? {} : { place }, GO);
  // 4 + 4 + 1⅓ at 2 a day takes five days, and one has passed.
  expect([play.war.get(march).course, daysLeft(play.war, play.war.get(march))]).toEqual([undefined, 4]);
});

describe('the figures', () => {
  it('can be changed without a map, and restored', () => {
    const play = new Surveyed(null);
    play.act('map.setRules', { storeWeeks: 9 });
    play.act('map.setRules', { forest: 0.4 });
    expect(mapRulesOf(play.war)).toMatchObject({ storeWeeks: 9, forest: 0.4, hills: 0.75 });
    play.act('map.setRules', MAP_RULES);
    expect(play.war.all('mapRules')).toEqual([]);
  });

  it('and the scale bear on marches under way', () => {
    const play = new Surveyed();
    play.act('march.begin', { units: [play.pikesAt(1001)], to: 9001 });
    play.act('map.setScale', { milesPerHex: 12 });
    play.act('map.setRules', { plains: 0.5 });
    // Eight hexes at 2 each, at 2 a day.
    expect(daysLeft(play.war, play.war.all('march')[0])).toBe(8);
  });
});
