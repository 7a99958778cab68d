import { describe, expect, it } from 'vitest';
import { checksOf, fight, has, uses, WITH_ROUTS } from '../../testing/pathfinder-skirmish';
import { boonCautions, boonsOf } from '../catalogue/leaders';
import { outcomeOf } from '../engine/outcome';
import { troopFigures } from '../figures/troop-figures';
import { findNamed } from '../model/lookup';
import { PATHFINDER } from './rule-set';

const { catalogue, leaders } = PATHFINDER;
const ARCHERS = { resources: ['Ranged Weapons'] };
const WITHDRAWS = { tactic: 'Withdraw' };

const exchange = (muster) => fight(muster).round([15, 15]).hp;
const led = (boon, commander = {}, more = {}) => ({ commander: { boons: [boon], ...commander }, ...more });
const trades = (hp) => (tactic) => expect(exchange({ red: { tactic } })).toEqual(hp);
const strategy = (hp) => (name) => expect(fight({ red: { strategy: name } }).round([19, 19]).hp).toEqual(hp);
const gear = (hp) => (name) => expect(exchange({ red: { resources: [name] } })).toEqual(hp);
const onField = (hp) => (name) => expect(exchange({ conditions: [name] })).toEqual(hp);
const onSide = (hp) => (name) => expect(exchange({ redSide: { conditions: [name] } })).toEqual(hp);
const afloat = (name) => expect(exchange({ redSide: { conditions: [name] }, blue: has('Aquatic') })).toEqual([16, 18]);
/** What a 19 deals in the Ranged phase, and then in the Melee phase. */
const volley = (...conditions) =>
  fight({ conditions, red: ARCHERS })
    .round([19, 19, 2])
    .logs.slice(1)
    .map(({ hp }, place, logs) => (logs[place - 1]?.hp[1] ?? 22) - hp[1]);

const CASES = {
  tactics: {
    Standard: trades([17, 17]),
    Withdraw() {
      // The pursuer rolls first, and must be beaten.
      const tries = (roll) => fight({ red: WITHDRAWS, blue: { morale: 1 } }).round([10, roll, 15, 15]);
      expect([tries(11).statuses[0], tries(12).statuses[0], tries(12).hp]).toEqual(['standing', 'withdrawn', [15, 19]]);
      const halfway = fight({ red: WITHDRAWS, blue: [{}, {}] }).round([10, 11, 10, 10, 2, 15, 15]);
      expect([halfway.statuses[0], halfway.hp[0]]).toEqual(['withdrawn', 8]);
      const stalled = fight().round([2, 1]).round([10, 10, 2], { unit: 0, tactic: 'withdraw' });
      expect(stalled.statuses[0]).toBe('standing');
    },
    'Cautious Combat'(tactic) {
      const battle = fight({ ...WITH_ROUTS, red: { tactic, hp: 8 } }).round([15, 15, 13]);
      expect([battle.hp, checksOf(battle)]).toEqual([[3, 19], [[2, 15]]]);
    },
    'Cavalry Experts'(tactic) {
      trades([17, 15])(tactic);
      expect(() => fight({ red: { tactic, tactics: [tactic] } })).toThrow(/needs Mounts/);
    },
    'Defensive Wall': trades([19, 19]),
    'Dirty Fighters'(tactic) {
      const battle = fight({ red: { tactics: [tactic] } }).round([2, 2]);
      expect(battle.round([15, 15, 2], { unit: 0, tactic: 'dirty-fighters' }).round([15, 2]).hp[1]).toBe(22 - 11 - 5);
    },
    'Expert Flankers': trades([15, 15]),
    'False Retreat': (tactic) => expect(fight({ red: { tactic } }).round([15]).round([15, 15]).hp).toEqual([17, 11]),
    'Full Defense': trades([21, 21]),
    'Relentless Brutality': trades([13, 13]),
    Siegebreaker: (tactic) =>
      expect(
        fight({ red: { tactic }, blue: { resources: ['Siege Engines'] } })
          .round([15, 2, 11])
          .view(1).engines,
      ).toBe(0),
    'Sniper Support': trades([17, 15]),
    Spellbreaker: (tactic) => expect(exchange({ red: { tactic }, blue: has('Spellcasting') })).toEqual([21, 17]),
    Taunt(tactic) {
      const battle = fight({ red: { tactic, cr: 6 } }).round([15, 15, 19]);
      expect([battle.hp, checksOf(battle)]).toEqual([[33 - 5, 22 - 9], [[0, 16]]]);
      expect(checksOf(battle.round([16, 2, 2]).round([16, 2, 2]).round([2, 2]))).toHaveLength(3);
    },
  },

  strategies: {
    Defensive: strategy([17, 21]),
    Cautious: strategy([15, 18]),
    Standard: strategy([13, 13]),
    Aggressive: strategy([11, 8]),
    Reckless: strategy([9, 3]),
  },

  boons: {
    'Bloodied but Unbroken': (boon) =>
      expect([9, 10].map((leadership) => exchange({ red: led(boon, { leadership }, { hp: 11 }) })[1])).toEqual([
        16, 15,
      ]),
    'Bonus Tactic'() {
      const red = { commander: { boons: ['Bonus Tactic (Taunt)', 'Bonus Tactic (Full Defense)'] } };
      expect(fight({ red }).round([15, 15], { unit: 0, tactic: 'full-defense' }).hp).toEqual([21, 21]);
      const leaderless = fight({ red })
        .round([2, 2], { unit: 0, tactic: 'full-defense' })
        .rule({ kind: 'commanderFalls', unit: 0 });
      expect(leaderless.view(0).tactic).toBe('standard-tactic');
    },
    'Defensive Tactics': (boon) => expect(exchange({ red: led(boon) })).toEqual([19, 17]),
    'Flexible Tactics'(boon) {
      const changes = (leadership) =>
        fight({ red: led(boon, { leadership }, { tactics: ['Full Defense'] }) })
          .round([2, 2])
          .phase([9], { unit: 0, tactic: 'full-defense' });
      expect([11, 12].map((leadership) => checksOf(changes(leadership)))).toEqual([[[5, 15]], [[10, 15]]]);
    },
    'Hit and Run'(boon) {
      const runs = (leadership) =>
        fight({ red: led(boon, { leadership }) }).round([15, 2, 12, 10], uses('hit-and-run'));
      expect([9, 10].map((leadership) => runs(leadership).statuses[0])).toEqual(['standing', 'withdrawn']);
    },
    'Hold the Line': (boon) =>
      expect(fight({ ...WITH_ROUTS, red: led(boon, {}, { hp: 8 }) }).round([2, 15, 14, 15]).statuses[0]).toBe(
        'standing',
      ),
    'Live off the Land'(boon) {
      const [army] = fight({ red: led(boon, {}, { cr: 10 }) }).state.setup.units;
      const { speed, consumption } = troopFigures(army, { leader: army.leader, livingOffTheLand: true });
      expect([speed.value, consumption.value]).toEqual([1, 2]);
    },
    Loyalty(boon) {
      const shaken = (leadership) =>
        fight({ ...WITH_ROUTS, red: led(boon, { leadership }, { hp: 8 }) }).round([2, 15, 13]);
      expect([11, 12].map((leadership) => checksOf(shaken(leadership)))).toEqual([[[2, 15]], [[4, 15]]]);
      expect(shaken(12).view(0).morale.value).toBe(0);
    },
    Merciless(boon) {
      const battle = fight({ red: led(boon), blue: WITHDRAWS }).round([10, 11, 15, 2]);
      expect([battle.hp[1], checksOf(battle)]).toEqual([22 - 8, [[0, 12]]]);
    },
    Sharpshooter: (boon) =>
      expect(fight({ red: led(boon, {}, ARCHERS), blueSide: { defense: { walls: 1 } } }).round([15, 15, 2]).hp[1]).toBe(
        22 - 6 - 4,
      ),
    Triage: (boon) =>
      expect(fight({ red: led(boon, {}, { hp: 10 }) }).round([15, 2], uses('triage')).hp).toEqual([12, 21]),
  },

  resources: {
    'Healing Potions'(name) {
      const drinks = (army) =>
        fight({ red: { resources: [name], hp: 1, ...army } }).round([2], uses('healing-potions'));
      expect(outcomeOf(drinks({}).rule({ kind: 'truce' }).state).units[0]).toMatchObject({ hp: 9, potionsDrunk: 1 });
      expect(drinks({ cr: '1/2', hitDie: 12 }).hp[0]).toBe(3);
    },
    'Improved Armor': gear([18, 17]),
    'Improved Weapons': gear([17, 16]),
    'Magic Armor': () =>
      expect(exchange({ red: { resources: ['Improved Armor', 'improved armor (magic)'] } })).toEqual([19, 17]),
    'Magic Weapons': () =>
      expect(exchange({ red: { resources: ['Improved Weapons', 'Magic Weapons'] } })).toEqual([17, 15]),
    Mounts: () => gear([19, 15])('mounts (heavy horses)'),
    'Ranged Weapons': () => expect(volley()).toEqual([9, 9]),
    'Siege Engines'() {
      const muster = { red: { resources: ['Siege Engines (2)'] }, blueSide: { defense: { walls: 9 } } };
      // An army that has lost its attack still works them.
      expect(fight(muster).round([2, 1, 2]).round([3, 2]).round([2, 15, 2]).hp[1]).toBe(22 - 5);
    },
  },

  conditions: {
    'Advantageous Terrain': onSide([19, 17]),
    Ambush(name) {
      const battle = fight({ redSide: { conditions: [name] }, blue: { tactic: 'Full Defense' } }).round([11, 15, 15]);
      expect(battle.hp).toEqual([17, 17]);
      expect(battle.round([15, 15]).hp).toEqual([16, 16]);
    },
    'Battlefield Advantage': onSide([19, 15]),
    Fortifications: () =>
      expect(exchange({ redSide: { defense: { walls: 1, water: 1, other: 1 } } })).toEqual([20, 17]),
    Darkness: onField([16, 16]),
    'Dim Light': onField([18, 18]),
    Fog(name) {
      onField([20, 20])(name);
      expect(checksOf(fight({ conditions: [name], red: WITHDRAWS }).round([10, 1, 2, 2]))).toEqual([[2, 11]]);
    },
    Rain: (name) =>
      expect([volley(name), volley(name, 'Wind', 'Severe Wind')]).toEqual([
        [5, 9],
        [5, 9],
      ]),
    Sandstorm: onField([19, 19]),
    'Severe Wind': (name) => expect(volley(name)).toEqual([5, 9]),
    Snow: (name) => expect(volley(name, 'Rain', 'Fog')).toEqual([2, 4]),
    Wind: (name) => expect(volley(name)).toEqual([7, 9]),
    Windstorm: (name) => expect(exchange({ conditions: [name], red: ARCHERS })).toEqual([17, 17]),
    'Bright Light': (name) => expect(exchange({ conditions: [name], red: has('Light Blindness') })).toEqual([15, 19]),
    'In the Water': afloat,
    'On Ships': afloat,
    'PCs Won': onSide([21, 13]),
    'PCs Lost': onSide([13, 21]),
  },
};

describe.each(Object.entries(CASES))('Pathfinder’s %s', (family, cases) => {
  it('each have a case', () => {
    expect(Object.keys(cases).sort()).toEqual(catalogue[family].map(({ name }) => name).sort());
  });

  it.each(Object.keys(cases))('%s', (name) => void cases[name](name));
});

describe('a commander', () => {
  const commander = (more) => ({ ...leaders.blank, name: 'Ysolde', ...more });

  it('can learn one boon, and one more for every 5 ranks; or for every 6 levels, in an office', () => {
    const caps = [{}, { soldier: 9 }, { level: 12 }, { office: 'ruler' }, { office: 'ruler', level: 12, soldier: 5 }];
    expect(caps.map((more) => leaders.boonCap(commander(more)))).toEqual([1, 2, 1, 2, 3]);
  });

  it('needs Leadership to learn some boons', () => {
    const cautions = (leadership) =>
      boonCautions(PATHFINDER, commander({ leadership }), findNamed(catalogue.boons, 'Loyalty'));
    expect([cautions(5), cautions(6)]).toEqual([['Loyalty needs Leadership 6, and Ysolde has 5.'], []]);
  });

  it('has one of an office’s boons, whatever their Leadership', () => {
    const held = (officeBoon) =>
      boonsOf(PATHFINDER, commander({ office: 'warden', officeBoon })).map(({ boon }) => boon.name);
    expect([undefined, 'loyalty', 'triage'].map(held)).toEqual([
      ['Defensive Tactics'],
      ['Loyalty'],
      ['Defensive Tactics'],
    ]);
  });
});
