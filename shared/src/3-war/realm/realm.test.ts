import { describe, expect, it } from 'vitest';
import { arrivalsOf } from '../../4-time/outlook/arrivals';
import { perform } from '../../6-app/registry/perform';
import { LEVY, PIKES, TestWar } from '../../testing/test-war';
import { isMarching } from '../forces/engagements';
import { standoffAt } from '../meetings/standoff';
import { buildingsOf, defenseFigure, defenseOf } from './buildings';

function realm(home = {}) {
  const game = new TestWar({ income: 10, ...home });
  const keep = game.act('place.add', { name: 'Keep', polity: game.home });
  const ford = game.act('place.add', { name: 'Ford' });
  return { game, keep, ford };
}

describe('a settlement', () => {
  it('pays for its buildings, and has Defense in three parts', () => {
    const { game, keep } = realm({ treasury: 50 });
    game.act('place.build', { place: keep, building: 'city-wall', count: 4 });
    game.act('place.build', { place: keep, building: 'moat', count: 2 });
    game.act('place.build', { place: keep, building: 'fort' });
    game.act('place.build', { place: keep, building: 'castle', free: true });
    expect(game.treasury).toBe(50 - 8 - 4 - 24);
    expect(defenseOf(game.war, game.war.get(keep))).toEqual({ walls: 4, water: 2, other: 12 });
    expect(defenseFigure(game.war, game.war.get(keep)).value).toBe(18);
  });

  it('warns of a fifth wall, and refuses what cannot be paid for', () => {
    const { game, keep } = realm();
    const build = (building, count) => perform(game.war, 'place.build', { place: keep, building, count }).failure;
    expect(build('city-wall', 5).kind).toBe('caution');
    expect(build('castle', 1).message).toBe('That costs 54 BP, and Aldmark has 20 BP');
  });

  it('warns of what its removal would lose, and blames no rule', () => {
    const { game, keep } = realm();
    game.act('place.build', { place: keep, building: 'smithy' });
    expect(perform(game.war, 'place.remove', { place: keep }).failure).toMatchObject({ concern: 'loss' });
  });

  it('unlocks resources for whoever holds it', () => {
    const { game, keep } = realm();
    const purchase = { units: [game.raise(PIKES)], resource: { key: 'improved-weapons' } };
    expect(perform(game.war, 'unit.buy', purchase).failure.kind).toBe('caution');
    game.act('place.build', { place: keep, building: 'smithy' });
    expect(perform(game.war, 'unit.buy', purchase).ok).toBe(true);
    game.act('place.edit', { place: keep, polity: game.foe });
    expect([game.home, game.foe].map((polity) => buildingsOf(game.war, polity))).toEqual([[], ['smithy']]);
  });

  it("lets a building of the GM's own stand in for the one that it is named after", () => {
    const { game, keep } = realm();
    const building = game.act('building.add', { name: 'Magic item shop', price: 1, defense: 0, part: 'other' });
    game.act('place.build', { place: keep, building });
    expect(buildingsOf(game.war, game.home)).toEqual(['magic-shop']);
  });

  it("follows the GM's own table", () => {
    const { game, keep } = realm();
    game.act('building.set', { building: 'castle', price: 5, defense: 6, part: 'walls' });
    const own = game.act('building.add', { name: '__proto__', price: 1, defense: 3, part: 'water' });
    for (const building of ['castle', own]) game.act('place.build', { place: keep, building });
    expect([game.treasury, defenseOf(game.war, game.war.get(keep))]).toEqual([14, { walls: 6, water: 3, other: 0 }]);
    game.act('building.reset', { building: 'castle' });
    expect(defenseOf(game.war, game.war.get(keep))).toEqual({ walls: 0, water: 3, other: 8 });
    expect(perform(game.war, 'building.reset', { building: own }).failure.message).toMatch(/^Demolish/);
  });

  it('keeps the Castle when the GM adds a "castle"', () => {
    const { game } = realm();
    const figures = { price: 1, defense: 0, part: 'other' };
    expect(game.failure('building.add', { ...figures, name: 'castle' })).toMatchObject({ field: 'name' });
    game.act('building.add', { ...figures, name: 'Sand Castle' });
    expect(game.failure('building.add', { ...figures, name: 'sand  castle' }).message).toMatch(/has Sand Castle/);
  });

  it('loses the buildings that are demolished, and their Defense, with no refund', () => {
    const { game, keep } = realm();
    game.act('place.build', { place: keep, building: 'city-wall', count: 3 });
    game.act('place.demolish', { place: keep, building: 'city-wall' });
    expect([defenseOf(game.war, game.war.get(keep)).walls, game.treasury]).toEqual([2, 14]);
    expect(game.failure('place.demolish', { place: keep, building: 'city-wall', count: 3 }).message).toBe(
      'Keep has 2 City Wall',
    );
    game.act('place.demolish', { place: keep, building: 'city-wall', count: 2 });
    expect(game.war.get(keep).buildings).toEqual([]);
    expect(game.war.all('entry').at(-1).text).toBe('Keep loses City Wall × 2.');
  });

  it('names the building, or a few of the units, that a limit is about', () => {
    const { game, keep } = realm();
    const smithies = { place: keep, building: 'smithy', count: 999, free: true };
    game.act('place.build', smithies);
    expect(game.failure('place.build', smithies).message).toBe('Keep can hold at most 999 of Smithy');
    for (let number = 1; number <= 9; number++) game.raise({ ...LEVY, name: `Levy ${number}` }, { place: keep });
    expect(game.failure('place.remove', { place: keep }).message).toBe(
      'Move Levy 1, Levy 2 and 7 other units away from Keep first',
    );
  });

  it('cannot be removed from under a unit', () => {
    const { game, keep } = realm();
    game.raise(PIKES, { place: keep });
    const fallen = game.raise(LEVY, { place: keep, status: 'destroyed' });
    expect(perform(game.war, 'place.remove', { place: keep }).failure.message).toBe('Move Pikes away from Keep first');
    game.act('march.begin', { units: [game.war.all('unit')[0].id], to: { name: 'Moor' }, hexes: 9 });
    game.act('place.remove', { place: keep }, { overrule: true });
    expect([game.war.get(fallen).place, game.war.all('march')[0].from]).toEqual([null, null]);
  });
});

describe('a march', () => {
  it.each([
    ['at Speed 4', [PIKES], 9, 1, 3],
    ['at its slowest', [PIKES, { ...LEVY, move: 6 }], 9, 1, 5],
    ['through forest', [PIKES], 9, 0.5, 5],
    ['by tenths', [{ ...PIKES, move: 3 }], 1, 0.1, 10],
    ['unhindered by a slow teleporter', [PIKES, { ...LEVY, move: 3, abilities: [{ key: 'teleportation' }] }], 8, 1, 2],
  ])('arrives on the day foretold, %s', (_, troops, hexes, terrain, day) => {
    const { game, keep, ford } = realm();
    const units = troops.map((each) => game.raise(each, { place: keep }));
    const march = game.act('march.begin', { units, to: ford, hexes, terrain });
    expect(arrivalsOf(game.war).get(march).day).toBe(day);
    game.days(day - 1);
    expect([isMarching(game.war, units[0]), game.war.get(units[0]).place]).toEqual([true, null]);
    game.days(1);
    expect([isMarching(game.war, units[0]), game.war.get(units[0]).place]).toEqual([false, ford]);
    game.days(1);
    expect(game.war.all('march')).toEqual([]);
  });

  it('keeps the half of a Speed halved by foraging, until the week ends', () => {
    // Seven days at 1½ make 10½ hexes, and the other 5½ take two days at 3.
    const { game, ford } = realm();
    const unit = game.raise({ ...PIKES, move: 9 });
    game.forage(unit);
    const march = game.act('march.begin', { units: [unit], to: ford, hexes: 16 });
    expect(arrivalsOf(game.war).get(march).day).toBe(9);
    game.days(7);
    expect(game.war.get(march).covered).toBe(10.5);
  });

  it('gives no rest', () => {
    const { game, ford } = realm();
    const unit = game.raise(PIKES, { hp: 1 });
    game.act('march.begin', { units: [unit], to: ford, hexes: 8 });
    game.days(3);
    expect(game.war.get(unit).hp).toBe(5);
  });

  it('is over the same day for those who teleport', () => {
    const { game, ford } = realm();
    const unit = game.raise({ ...PIKES, abilities: [{ key: 'teleportation' }] }, { hp: 1 });
    game.act('march.begin', { units: [unit], to: ford, hexes: 900, terrain: 0.25 });
    expect(game.war.get(unit).place).toBe(ford);
    game.days(1);
    expect(game.war.get(unit).hp).toBe(1);
  });

  it('stops time on arrival, unless told to take the defaults', () => {
    const { game, ford } = realm();
    game.raise(LEVY, { polity: game.foe, place: ford });
    game.act('march.begin', { units: [game.raise(PIKES)], to: ford, hexes: 8 });
    expect(perform(game.war, 'time.advance', { from: 0, defaults: true }).value.value.days).toBe(7);
    expect(game.act('time.advance', { from: 0 })).toEqual({
      days: 2,
      decisions: ['A meeting at Ford: Pikes against Levy.', 'Arrived at Ford: Pikes.'],
    });
  });

  it('halts in a camp on the way, or turns back', () => {
    const { game, keep, ford } = realm();
    const unit = game.raise(PIKES, { place: keep });
    const march = game.act('march.begin', { units: [unit], to: ford, hexes: 20 });
    expect(perform(game.war, 'march.halt', { march }).value.after.get(unit).place).toBe(keep);
    game.days(2);
    const halted = perform(game.war, 'march.halt', { march }).value.after;
    expect(halted.get(halted.get(unit).place).name).toBe('12 hexes from Ford');
    game.act('march.turnBack', { march, to: ford });
    expect(game.failure('march.turnBack', { march, to: ford }).message).toMatch(/already turned back/);
    game.days(2);
    expect(game.war.get(unit).place).toBe(keep);
  });

  it('shares a camp only with a column at the same spot of the same road', () => {
    const { game, keep, ford } = realm();
    const moor = game.act('place.add', { name: 'Moor' });
    const roads = [
      [keep, ford],
      [moor, ford],
      [null, ford],
      [ford, keep],
    ];
    const units = roads.map(([place]) => game.raise(PIKES, { place }));
    const marches = roads.map(([, to], row) => game.act('march.begin', { units: [units[row]], to, hexes: 16 }));
    game.days(2);
    for (const march of marches) game.act('march.halt', { march });
    expect(units.map((id) => game.war.get(game.war.get(id).place).name)).toEqual([
      '8 hexes from Ford',
      '8 hexes from Ford, towards Moor',
      '8 hexes from Ford (2)',
      '8 hexes from Ford',
    ]);
  });

  it('leaves its rebels together on the road', () => {
    const { game, ford } = realm({ treasury: 0, income: 0 });
    const rebels = [1, 2].map(() => game.raise({ ...PIKES, morale: 2, alignment: 'Chaotic Evil' }));
    game.act('march.begin', { units: [...rebels, game.raise(PIKES)], to: ford, hexes: 40 });
    game.closeWeek();
    expect(rebels.map((id) => game.war.get(game.war.get(id).place).name)).toEqual(Array(2).fill('12 hexes from Ford'));
  });

  it('loses its deserters, and ends with the last of them', () => {
    const { game, ford } = realm({ treasury: 0, income: 0 });
    game.act('march.begin', { units: [game.raise({ ...PIKES, morale: 2 })], to: ford, hexes: 99 });
    game.closeWeek();
    expect(game.war.all('march')).toEqual([]);
  });
});

describe('units in one place', () => {
  it('are set against each other unless allied, with the holder defending', () => {
    const { game, keep } = realm();
    const foe = game.raise(LEVY, { polity: game.foe, place: keep });
    const own = game.raise(PIKES, { place: keep });
    const sides = () => standoffAt(game.war, keep).clashes[0]?.sides.map((side) => side.map(({ id }) => id));
    expect(sides()).toEqual([[foe], [own]]);
    game.act('polity.edit', { polity: game.foe, allies: [game.home] });
    expect(sides()).toBeUndefined();
    const rebels = game.raise(LEVY, { polity: null, status: 'rebelled', place: keep });
    expect(sides()).toEqual([[rebels], [foe, own]]);
  });

  it('stand aside if they are allies of both sides', () => {
    const { game, keep } = realm();
    const friend = game.act('polity.found', { name: 'Fenwick', treasury: 0 });
    const [own, foe, third] = [game.home, game.foe, friend].map((polity) => game.raise(LEVY, { polity, place: keep }));
    const sides = () => standoffAt(game.war, keep).clashes[0].sides.map((side) => side.map(({ id }) => id));
    game.act('polity.edit', { polity: friend, allies: [game.home] });
    expect(sides()).toEqual([[foe], [own, third]]);
    game.act('polity.edit', { polity: friend, allies: [game.home, game.foe] });
    expect(sides()).toEqual([[foe], [own]]);
  });
});
