import { describe, expect, it } from 'vitest';
import { natureOf } from '../catalogue/nature';
import { readAbility, readResource } from '../catalogue/picks';
import { MASS_COMBAT } from '../mass-combat/rule-set';
import { TROOP_DEFAULTS } from '../mass-combat/troops';
import { troopFigures } from './troop-figures';

function troops({ resources = [], abilities = [], ...rest } = {}) {
  const picks = {
    resources: resources.map((each) => readResource(MASS_COMBAT, each)),
    abilities: abilities.map((each) => readAbility(MASS_COMBAT, each)),
  };
  return { ...TROOP_DEFAULTS, name: 'Pikes', size: 'V', hd: 2, ac: 14, ...picks, ...rest };
}
const leader = (more) => ({
  level: 5,
  leadership: 10,
  proficiencies: [],
  boons: [],
  office: null,
  unlucky: false,
  ...more,
});
const values = (unit, context) =>
  Object.fromEntries(Object.entries(troopFigures(troops(unit), context)).map(([name, { value }]) => [name, value]));

describe('a unit’s figures', () => {
  // Unit HD, hp, AC, OM, Morale, Speed, Consumption and price.
  it.each([
    ['the rulebook’s goblin rangers', { size: 'II', hd: 1, ac: 12, move: 6 }, [0.5, 2, 12, 0, 12, 2, 1, 4]],
    ['pikes', { ac: 15, move: 9, resources: ['Improved Armor', 'Improved Weapons'] }, [4, 16, 16, 5, 12, 3, 3, 33]],
    [
      'lancers',
      { size: 'III', hd: 3, ac: 16, morale: 14, move: 18, resources: ['Mounts (4)'], abilities: ['Trample'] },
      [3, 12, 18, 6, 14, 6, 2, 10],
    ],
    [
      'skirmishers',
      { size: 'II', hd: 1, ac: 12, morale: 11, move: 6, resources: ['Ranged Weapons'] },
      [0.5, 2, 12, 0, 11, 2, 2, 5],
    ],
    [
      'an undead host',
      { size: 'VI', hd: 1, ac: 13, morale: 18, resources: ['Siege Engines (2)'], abilities: ['Undead', 'Fear'] },
      [5, 20, 15, 7, 18, 4, 8, 66],
    ],
    ['a legion', { size: 'X', hd: 1, move: 2, resources: ['Magic Weapons'] }, [13, 52, 14, 15, 12, 1, 8, 3100]],
  ])('of %s', (_name, unit, expected) => {
    const { rating, hp, ac, om, morale, speed, consumption, price } = values(unit);
    expect([rating, hp, ac, om, morale, speed, consumption, price]).toEqual(expected);
  });

  it('leave out what depends on the enemy', () => {
    expect(values({ abilities: ['Magic Resistance', 'Aquatic', 'Rage', 'Mobility'] })).toMatchObject({ om: 4, ac: 14 });
  });

  it('show Improved Weapons as replaced by magic ones', () => {
    const { om, consumption } = troopFigures(troops({ resources: ['Improved Weapons', 'Magic Weapons'] }));
    expect([om.value, consumption.value]).toEqual([6, 4]);
    expect(om.terms).toContainEqual({
      label: 'Improved Weapons',
      amount: 1,
      source: { kind: 'gear', key: 'improved-weapons' },
      cancelled: 'replaced by Magic Weapons',
    });
  });

  it('cap Morale at 20 before arrears and bad luck come off', () => {
    expect(values({}, { leader: leader({ leadership: 19, unlucky: true }), unpaidWeeks: 3 }).morale).toBe(13);
  });

  it('take disease and drain from OM and AC', () => {
    expect(values({}, { disease: 2, drained: true })).toMatchObject({ om: 1, ac: 11 });
  });

  it('follow the GM’s rulings in order', () => {
    const rulings = [
      { name: 'Oath', figure: 'om', mode: 'set', amount: 9 },
      { name: 'Mud', figure: 'om', mode: 'add', amount: -1 },
      { name: 'Patron', figure: 'consumption', mode: 'add', amount: -5 },
    ];
    expect(values({}, { rulings })).toMatchObject({ om: 8, consumption: 0 });
  });
});

describe('Consumption', () => {
  it('Live off the Land halves all of it, potions included, and Speed keeps its half', () => {
    const context = { leader: leader({ office: 'marshal' }), livingOffTheLand: true, potionsDrunk: 1 };
    expect(values({ move: 9 }, context)).toMatchObject({ consumption: 2, speed: 1.5 });
    expect(values({}, { ...context, leader: null }).consumption).toBe(5);
  });

  it('Cannibalize comes after that, and can reach 0', () => {
    const context = { leader: leader({ boons: ['live-off-the-land'] }), livingOffTheLand: true, fed: true };
    expect(values({ abilities: ['Cannibalize'] }, context).consumption).toBe(0);
    expect(values({ abilities: ['Cannibalize'] }).consumption).toBe(2);
  });

  it('scales with size under the house rule, but not for engines, potions or armour', () => {
    const context = { houseRules: { ...MASS_COMBAT.houseRules.usual, resourceUpkeep: 'scaled' }, potionsDrunk: 1 };
    const resources = ['Magic Weapons', 'Improved Armor', 'Siege Engines (1)'];
    expect(values({ size: 'VII', resources }, context).consumption).toBe(4 + 8 + 3 + 3);
    expect(values({ size: 'III', resources }, context).consumption).toBe(1 + 1 + 3 + 3);
  });
});

it('says what abilities do between battles', () => {
  const nature = natureOf(troops({ abilities: ['Regeneration (5)', 'Teleportation', 'Divine Health'] }));
  expect(nature).toMatchObject({
    regainsEachHour: 2,
    immuneToDisease: true,
    is: { teleporting: true, mindless: false },
  });
});
