import { describe, expect, it } from 'vitest';
import { cellOf } from '../../../1-core/hexes/grid';
import { Duchy } from '../../../testing/duchy';
import { PIKES } from '../../../testing/test-war';
import { groundOf } from '../../map/chunks';
import { siteDefense } from './plot';
import { claimsOf } from './territory';

describe('land as counts', () => {
  it.each([
    ['aqueduct', { terrain: 'hills', river: true }, { treasury: -3, loyalty: 1, stability: 1 }, 0],
    ['canal', { terrain: 'desert' }, { treasury: -8 }, 0],
    ['farm', {}, { treasury: -2, consumption: -2 }, 0],
    ['farm', { terrain: 'hills' }, { treasury: -4, consumption: -2 }, 0],
    ['farm', { terrain: 'desert', river: true, features: ['resource'] }, { treasury: -8, consumption: -3 }, 0],
    ['fishery', { coast: true }, { treasury: -4, consumption: -1 }, 0],
    ['fishery', { terrain: 'marsh', features: ['resource'] }, { treasury: -4, consumption: -2 }, 0],
    ['fort', {}, { treasury: -24, stability: 2, consumption: 1, unrest: -1 }, 0],
    ['fort', { improvements: ['watchtower'] }, { treasury: -12, stability: 1, consumption: 1, unrest: -1 }, 0],
    ['highway', { terrain: 'forest' }, { treasury: -2 }, 0],
    ['mine', { terrain: 'hills' }, { treasury: -6, economy: 1 }, 1],
    ['mine', { terrain: 'cavern', features: ['resource'] }, { treasury: -6, economy: 2 }, 2],
    ['quarry', { terrain: 'mountains' }, { treasury: -6, stability: 1 }, 1],
    ['road', { terrain: 'hills' }, { treasury: -3, economy: 1 }, 0],
    ['road', { terrain: 'hills', river: true }, { treasury: -6, economy: 1 }, 0],
    ['road', { river: true, features: ['bridge', 'landmark'] }, { treasury: -1, economy: 1, loyalty: 1 }, 0],
    ['sawmill', { terrain: 'jungle' }, { treasury: -3, stability: 1 }, 1],
    ['sawmill', { terrain: 'forest', features: ['resource'] }, { treasury: -3, stability: 2 }, 2],
    ['watchtower', {}, { treasury: -12, stability: 1, unrest: -1 }, 0],
  ])('%s in %j moves %j, and pays %i', (improvement, plot, moved, revenue) => {
    const duchy = new Duchy(
      { claimed: 26, road: 3, watchtower: 1, rivers: 1, resource: 1, landmark: 1 },
      { unrest: 3 },
    );
    expect(duchy.moved(() => duchy.act('land.improve', { polity: duchy.home, improvement, plot }))).toEqual(moved);
    expect(duchy.sheet.revenue.value).toBe(revenue);
  });

  it.each([
    [{ road: 7, rivers: 7 }, { economy: 2 }],
    [
      { road: 8, rivers: 8 },
      { economy: 4, stability: 2 },
    ],
    [
      { road: 3, highway: 5 },
      { economy: 3, stability: 1 },
    ],
    [
      { lair: 1, landmark: 2, resource: 3 },
      { stability: 1, loyalty: 2, economy: 3 },
    ],
    [{ farm: 9 }, { consumption: -10 }],
  ])('%j gives %j', (counts, moved) => {
    const duchy = new Duchy();
    expect(duchy.moved(() => duchy.order('land.setCounts', { counts }))).toEqual(moved);
  });

  it.each([
    [{ improvement: 'farm', plot: { terrain: 'desert' } }, /Canal, a coast or a river/],
    [{ improvement: 'sawmill' }, /forest or jungle/],
    [{ improvement: 'mine', plot: { terrain: 'hills', improvements: ['quarry'] } }, /cannot share/],
    [{ improvement: 'watchtower', plot: { improvements: ['fort'] } }, /cannot share/],
    [{ improvement: 'highway' }, /Size 26.*needs a Road/],
    [{ improvement: 'road', count: 3 }, /2 terrain improvements a turn/],
  ])('objects to %j', (work, why) => expect(new Duchy().objection('land.improve', work)).toMatch(why));

  it.each([
    [10, 1],
    [11, 2],
    [26, 3],
    [51, 4],
    [101, 8],
    [201, 12],
  ])('lets Size %i claim %i', (claimed, most) => {
    const duchy = new Duchy({ claimed });
    expect([most, most + 1].map((count) => duchy.objection('land.claim', { count }) !== '')).toEqual([false, true]);
  });

  it.each([
    [3, ['Ford', 'Len']],
    [2, ['Ford']],
    [1, []],
  ])('gives up a settlement to Unrest once no hex is bare: of %i hexes, %j stay', (claimed, kept) => {
    const duchy = new Duchy({ claimed }, { unrest: 11 });
    duchy.town();
    duchy.town({}, 'Len');
    duchy.skipTo('unrest');
    duchy.step();
    expect(duchy.sheet.holdings.towns.map(({ place }) => place.name)).toEqual(kept);
  });

  it('is claimed for 1 BP, and abandoned for 1 Unrest, or 4 with a settlement', () => {
    const duchy = new Duchy({ claimed: 5 });
    const place = duchy.town();
    expect(duchy.moved(() => duchy.order('land.claim', {}))).toEqual({
      treasury: -1,
      size: 1,
      controlDc: 1,
      consumption: 1,
    });
    expect(duchy.moved(() => duchy.order('land.abandon', { counts: { claimed: 2 }, places: [place] }))).toEqual({
      unrest: 5,
      size: -2,
      controlDc: -3,
      consumption: -3,
    });
    expect(duchy.moved(() => duchy.order('land.claim', { city: place }, 1, 3))).toMatchObject({
      unrest: 3,
      controlDc: 2,
    });
  });
});

/** Aldmark holds the top five hexes of column 1, where the first is hills with a river. */
function mapped() {
  const duchy = new Duchy();
  duchy.act('map.create', { grid: { top: 'flat', offset: 'even', columns: 5, rows: 8 } });
  const paint = (ink, ...hexes) => duchy.act('map.paint', { ink, hexes }, { overrule: true });
  paint({ layer: 'border', polity: duchy.home }, 1001, 1002, 1003, 1004, 1005);
  paint({ layer: 'terrain', terrain: 'hills' }, 1001);
  paint({ layer: 'river', laid: true }, 1001);
  const place = duchy.act('settlement.found', { polity: duchy.home, name: 'Ford', hex: 1003 });
  const improve = (improvement, ...hexes) => duchy.moved(() => duchy.order('land.improve', { improvement, hexes }));
  return { duchy, place, paint, improve };
}

describe('land on the map', () => {
  it('is read from the borders, and claimed next to them', () => {
    const { duchy } = mapped();
    expect(duchy.figures.size).toBe(5);
    expect(duchy.objection('land.claim', { hexes: [1007] })).toMatch(/No land of Aldmark is adjacent to hex 0107/);
    expect(duchy.objection('land.claim', { hexes: [1007, 1006] })).not.toMatch(/adjacent/);
    duchy.act('land.setHex', { hex: 1006, features: ['lair'] });
    expect(duchy.moved(() => duchy.act('land.claim', { polity: duchy.home, hexes: [1006] }))).toMatchObject({
      size: 1,
      stability: 1,
    });
    duchy.order('land.improve', { improvement: 'watchtower', hexes: [1006] });
    expect(siteDefense(duchy.war, 1006)).toBe(3);
  });

  it('has Roads that marches use, each of them paid for', () => {
    const { duchy, improve } = mapped();
    const sides = (hex) => groundOf(duchy.war).roads[cellOf(groundOf(duchy.war).grid, hex)];
    expect([improve('road', 1001), sides(1001)]).toEqual([{ treasury: -6 }, 0]);
    expect([improve('road', 1002, 1003, 1004), sides(1002)]).toEqual([{ treasury: -3, economy: 1 }, 0b1001]);
    expect(improve('highway', 1001, 1002, 1003, 1004)).toEqual({ treasury: -9, economy: 1 });
    duchy.act('land.setHex', { hex: 1002, improvements: [] });
    expect([duchy.sheet.territory.counts.highway, sides(1001)]).toEqual([3, 0]);
  });

  it('counts an Aqueduct once it joins high water to a settlement', () => {
    const { improve } = mapped();
    expect([improve('aqueduct', 1001, 1002), improve('aqueduct', 1003)]).toEqual([
      { treasury: -4 },
      { treasury: -1, loyalty: 1, stability: 1 },
    ]);
  });

  it('lets a Stockyard help the Farms beside it, and a Foundry one Mine that a Road reaches', () => {
    const { duchy, place, improve } = mapped();
    duchy.act('place.setBuildings', {
      place,
      buildings: [
        { key: 'stockyard', count: 1 },
        { key: 'foundry', count: 1 },
      ],
    });
    expect([improve('farm', 1004).consumption, improve('farm', 1005).consumption]).toEqual([-3, -2]);
    expect([improve('mine', 1001).economy, improve('road', 1002).economy, duchy.sheet.revenue.value]).toEqual([
      1, 1, 2,
    ]);
  });

  it('has a Ruin that helps with one building only', () => {
    const { duchy, place } = mapped();
    duchy.act('land.setHex', { hex: 1003, features: ['ruin'] });
    const bank = { place, building: 'bank', ruin: 'basis' };
    expect(duchy.moved(() => duchy.act('place.build', bank)).treasury).toBe(-14);
    expect(duchy.objection('place.build', bank)).toMatch(/no Ruin at Ford/);
  });

  it('gives nothing where the enemy stands', () => {
    const { duchy, improve } = mapped();
    improve('farm', 1005);
    expect(duchy.moved(() => duchy.raise(PIKES, { polity: duchy.foe, hex: 1005 }))).toEqual({ consumption: 2 });
    expect(duchy.moved(() => duchy.order('polity.edit', { allies: [duchy.foe] }))).toEqual({ consumption: -2 });
  });

  it('is lost with its settlement', () => {
    const { duchy, place } = mapped();
    duchy.order('land.lose', { hexes: [1002] });
    duchy.order('land.lose', { hexes: [1003] });
    expect([duchy.war.get(place).polity, duchy.figures.size, duchy.figures.unrest]).toEqual([null, 3, 0]);
  });

  it('gives up its barest, farthest hex to Unrest', () => {
    const { duchy, improve } = mapped();
    improve('mine', 1001);
    duchy.order('polity.edit', { unrest: 11 });
    duchy.skipTo('unrest');
    duchy.step();
    expect(claimsOf(duchy.war, duchy.home)).toEqual([1001, 1002, 1003, 1004]);
  });

  it('passes to the heir of a polity that falls', () => {
    const { duchy } = mapped();
    duchy.order('polity.retire', { heir: duchy.foe });
    expect(claimsOf(duchy.war, duchy.foe)).toHaveLength(5);
  });
});
