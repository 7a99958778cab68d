import { describe, expect, it } from 'vitest';
import { readScenario, scenarioFrom } from '../../5-papers/scenarios/read-scenario';
import { writeScenario } from '../../5-papers/scenarios/write-scenario';
import { fight } from '../../testing/pathfinder-skirmish';
import { RandomArmies } from '../../testing/random-armies';
import { beginBattle } from '../engine/begin';
import { troopFigures } from '../figures/troop-figures';
import { whyNotViable } from '../troops/viable';
import { readRating } from './ladder';
import { PATHFINDER } from './rule-set';

const army = (red) => fight({ red }).state.setup.units[0];
const values = (troops) =>
  Object.fromEntries(
    Object.entries(troopFigures(troops, { leader: troops.leader })).map(([name, { value }]) => [name, value]),
  );

describe('an army’s figures', () => {
  it.each([
    [{ cr: '1/3', size: 'Huge' }, [3, 16, 13, 3, 1]],
    [{ cr: '1/2', hitDie: 12 }, [1 / 2, 3, 10, 0, 1]],
    [{ cr: 2, size: 'Small', hitDie: 6 }, [1 / 2, 1, 10, 0, 1]],
    [{ cr: 4, size: 'Fine' }, [1 / 8, 1, 10, 0, 1]],
    [{ cr: 1, size: 'Colossal' }, [9, 49, 19, 9, 4]],
    [{ cr: undefined, acr: 1, size: 'Colossal', hitDie: 8 }, [1, 4, 11, 1, 1]],
  ])('of %j', (given, expected) => {
    const { rating, hp, ac, om, consumption } = values(army(given));
    expect([rating, hp, ac, om, consumption]).toEqual(expected);
  });

  it('have a Speed of a fifteenth of the soldiers’ feet, and at least 1', () => {
    expect([undefined, 5, 20, 50].map((feet) => values(army({ feet })).speed)).toEqual([2, 1, 1, 3]);
  });

  it('scale each resource’s price and Consumption by itself, but never an engine’s', () => {
    const resources = ['Improved Armor', 'Magic Weapons', 'Mounts (3)', 'Healing Potions', 'Siege Engines (2)'];
    expect(values(army({ size: 'Huge', resources }))).toMatchObject({ price: 66 * 4 + 30, consumption: 4 + 4 * 4 + 6 });
    expect(values(army({ size: 'Tiny', resources }))).toMatchObject({
      price: 1 + 12 + 1 + 2 + 30,
      consumption: 1 + 3 + 6,
    });
  });

  it('have magic gear in place of the improved kind, in the price too', () => {
    const resources = ['Improved Armor', 'Magic Armor', 'Improved Weapons', 'Magic Weapons'];
    expect(values(army({ resources }))).toMatchObject({ ac: 16, om: 6, consumption: 2 + 2 + 2, price: 15 + 50 });
  });

  it('do not exist below ACR 1/8', () => {
    expect(whyNotViable({ ...army({ cr: '1/3' }), size: 'Tiny' })).toBe(
      'Tiny is not viable at CR 1/3, and cannot take the field. These soldiers need Small or larger.',
    );
  });
});

describe('printed figures', () => {
  const printed = { hp: 30, dv: 19, om: 6, speed: 1, consumption: 2, ranged: true };
  const riders = army({
    resources: ['Mounts'],
    abilities: ['Undead', 'Inspire Courage'],
    commander: { boons: ['Defensive Tactics'] },
    printed,
  });

  it('stand, and hold whatever applies against every enemy', () => {
    expect(values(riders)).toMatchObject({ hp: 30, ac: 19, om: 6, speed: 1, consumption: 2 });
    expect(troopFigures(riders).ac.terms).toContainEqual({ label: 'As printed', amount: -1 });
  });

  it('are added to by later gear and by a change of size', () => {
    const grown = { ...riders, size: 'Large', resources: [...riders.resources, { key: 'improved-armor' }] };
    expect(values(grown)).toMatchObject({ rating: 6, hp: 41, ac: 22, om: 8, speed: 1, consumption: 6 });
  });
});

it('a rating is read as a book, a spreadsheet or a person writes it', () => {
  expect(['1/3', '⅓', ' 1 / 3', 0.33, '12', 0.125].map(readRating)).toEqual([1 / 3, 1 / 3, 1 / 3, 1 / 3, 12, 1 / 8]);
  expect(['2/3', 0, 1.5, '', '1/0', 'three'].map(readRating)).toEqual(Array(6).fill(undefined));
});

describe('a scenario file', () => {
  const reads = (unit, ruleSet) => () =>
    scenarioFrom({ ruleSet, sides: [0, 1].map(() => ({ units: [{ name: 'Pikes', ...unit }] })) });

  it.each([
    [{ size: 'V', hd: 2, ac: 14 }, 'pathfinder', /units\[0\].hd: “hd” belongs to Mass Combat/],
    [{ size: 'Medium', cr: 2, move: 9 }, 'pathfinder', /“move” belongs to Mass Combat.*which has .*“feet”/],
    [{ size: 'Medium', cr: 2 }, undefined, /“cr” belongs to Pathfinder.*"ruleSet": "pathfinder"/],
    [{ size: 'Medium' }, 'pathfinder', /Give the soldiers’ "cr" or the army’s "acr"/],
    [{ size: 'Medium', cr: '2/3' }, 'pathfinder', /units\[0\].cr: “2\/3” is not on the ladder/],
    [{ size: 'Meduim', cr: 2 }, 'pathfinder', /The nearest is “Medium”/],
    [{ size: 'Medium', cr: 2, morale: 12 }, 'pathfinder', /morale: Enter a whole number from -4 to 4/],
    [{ size: 'Medium', cr: 2, hitDie: 7 }, 'pathfinder', /hitDie: Choose a d6/],
    [{ size: 'Fine', cr: 2 }, 'pathfinder', /not viable: at Fine, soldiers of CR 2/],
    [{ size: 'Medium', cr: 2 }, 'starfinder', /ruleSet: “starfinder” is not a rule set/],
  ])('refuses %j under %s', (unit, ruleSet, message) => expect(reads(unit, ruleSet)).toThrow(message));

  it('is read back as it was written', () => {
    const red = {
      ...{ cr: '1/2', acr: 3, tactics: ['Taunt'], abilities: ['Hex (Healing)'], ownText: ['Sings as it marches'] },
      printed: { hp: 9, dv: 20, ranged: true, tactics: ['Cavalry Experts'] },
      commander: {
        office: 'General',
        officeBoon: 'Bonus Tactic (Spellbreaker)',
        boons: ['Bonus Tactic (Full Defense)', 'Defensive Tactics'],
      },
    };
    const drawn = Array.from({ length: 20 }, (_, seed) => beginBattle(new RandomArmies(seed, PATHFINDER).battle()));
    for (const state of [fight({ red }).state, ...drawn]) {
      const text = writeScenario({ state, plan: {} });
      const read = readScenario(text).state.setup;
      expect(read.units.map(values)).toEqual(state.setup.units.map(values));
      expect(
        read.units.map(({ asPrinted, leader, tactics, ownText }) => ({ asPrinted, leader, tactics, ownText })),
      ).toEqual(
        state.setup.units.map(({ asPrinted, leader, tactics, ownText }) => ({ asPrinted, leader, tactics, ownText })),
      );
    }
  });
});
