import { describe, expect, it } from 'vitest';
import { checksOf, fight, has, uses, WITH_ROUTS } from '../../testing/pathfinder-skirmish';
import { natureOf } from '../catalogue/nature';
import { outcomeOf } from '../engine/outcome';
import { troopFigures } from '../figures/troop-figures';
import { PATHFINDER } from './rule-set';

const WALLED = { blueSide: { defense: { walls: 4, water: 2, other: 1 } } };
const ARCHERS = { resources: ['Ranged Weapons'] };
const DARK = { conditions: ['Darkness'] };
const WITHDRAWS = { tactic: 'Withdraw' };

/** The hp after a round in which Red has this ability. Unless the dice are given, both roll 15. */
const after = (ability, { red, dice = [15, 15], order, ...rest } = {}) =>
  fight({ ...rest, red: { ...red, abilities: [ability, ...(red?.abilities ?? [])] } }).round(
    dice,
    ...(order ? [order] : []),
  ).hp;
const troopsWith = (ability, more) => fight({ red: { ...has(ability), ...more } }).state.setup.units[0];

const plusOneOm = (name) => expect(after(name)).toEqual([17, 16]);
const bleeds = (name) => {
  const battle = () => fight({ red: has(name) }).round([15, 2]);
  expect(battle().round([4, 2, 2]).hp).toEqual([22, 13]);
  expect(
    fight({ red: has(name), blue: has('Immunity (Bleed)') })
      .round([15, 2])
      .round([2, 2]).hp,
  ).toEqual([22, 17]);
};
const paralyses = (name, muster) =>
  expect(
    fight({ red: has(name), ...muster })
      .round([15, 2])
      .round([15, 2])
      .round([15, 2]).hp[1],
  ).toBe(22 - 5 - 6 - 7);
const breathes = (name) => expect(after(name, { dice: [15, 3, 15, 2, 2] })).toEqual([22, 22 - 8 - 7]);
const halvesDarkness = (name) => {
  // Red is at −1 and −1, and Blue at −2 and −3.
  expect(after(name, DARK)).toEqual([18, 15]);
  expect(after(name, { ...DARK, red: has(name === 'Scent' ? 'Blindsense' : 'Scent') })).toEqual([18, 15]);
};
const shields = (name) => {
  expect(after(name, { dice: [2, 19] })).toEqual([22, 22]);
  expect(after(name, { dice: [2, 15], blue: { resources: ['Magic Weapons'] } })).toEqual([15, 22]);
};
const channelsLife = (name, id) => {
  expect(after(name, { blue: has('Undead'), dice: [15, 3, 2] })).toEqual([22, 22 - 3 - 3]);
  expect(after(name, { dice: [15, 2] })).toEqual([22, 17]);
  expect(after(name, { red: { hp: 10 }, blue: has('Undead'), dice: [15, 2], order: uses(id) })).toEqual([14, 21]);
};
const shrugsOff = (name, ...abilities) => {
  const battle = fight({ red: has(name), blue: has(...abilities) })
    .round([2, 19])
    .round([2, 2]);
  expect(battle.state.progress.units[0]).toEqual(expect.not.objectContaining({ marks: expect.anything() }));
  return outcomeOf(battle.rule({ kind: 'truce' }).state).units[0];
};
const dazzled = (name, hp) => {
  expect(after(name, { conditions: ['Bright Light'] })).toEqual(hp);
  expect(after(name)).toEqual([17, 17]);
};

const CASES = {
  'Ability Damage/Drain': bleeds,
  Alchemy(name) {
    const battle = fight({ red: { ...has(name), hp: 5 } }).round([2], uses('alchemy'));
    expect(battle.hp).toEqual([13, 22]);
    expect(battle.view(0).powers[0].usesLeft).toBe(0);
    expect(outcomeOf(battle.rule({ kind: 'truce' }).state).units[0].potionsDrunk).toBe(0);
  },
  Amphibious: (name) => expect(after(name, { ...WALLED, dice: [19, 2] })[1]).toBe(22 - 4),
  'Animal Companion': plusOneOm,
  Aquatic(name) {
    expect(after(name)).toEqual([17, 19]);
    expect(after(name, { blueSide: { conditions: ['On Ships'] } })).toEqual([18, 16]);
  },
  'Armor Training'(name) {
    // The feet given are the unarmoured speed, and a dwarf's are 20.
    expect([20, 30].map((feet) => troopFigures(troopsWith(name, { feet })).speed.value)).toEqual([1, 2]);
    expect(troopFigures(troopsWith(name, { feet: 20, printed: { speed: 2 } })).speed.value).toBe(2);
  },
  'Aura of Courage'(name) {
    const battle = fight({ ...WITH_ROUTS, red: { ...has(name), hp: 6 }, blue: has('Fear') }).round([2, 15]);
    expect([battle.hp[0], battle.statuses[0], battle.view(0).afraid]).toEqual([1, 'standing', false]);
  },
  Bleed(name) {
    bleeds(name);
    expect(
      fight({ red: has(name, 'Poison') })
        .round([15, 2])
        .round([4, 3, 2, 2]).hp[1],
    ).toBe(10);
    expect(
      fight({ red: { ...has(name), ...ARCHERS } })
        .round([15, 2, 2])
        .round([2, 2]).hp[1],
    ).toBe(17);
  },
  Blindsense(name) {
    halvesDarkness(name);
    expect(after(name, { conditions: ['Rain'], red: ARCHERS, dice: [15, 2, 2] })[1]).toBe(19);
  },
  Blindsight: (name) => expect(after(name, { ...DARK, blue: has('Invisibility') })).toEqual([19, 14]),
  Bomb: breathes,
  Bravery() {
    const red = { ...has('Bravery (+2)'), hp: 8 };
    const battle = fight({ ...WITH_ROUTS, red, blue: { ...has('Fear'), tactic: 'Taunt' } }).round([20, 2, 15, 12, 13]);
    expect(checksOf(battle)).toEqual([
      [0, 14],
      [2, 14],
      [2, 15],
    ]);
    expect(battle.statuses[0]).toBe('standing');
  },
  'Breath Weapon': breathes,
  'Brew Potion': (name) => expect(natureOf(troopsWith(name)).is.brewers).toBe(true),
  Burn: bleeds,
  Burrow(name) {
    const battle = fight({ ...WALLED, red: has(name) }).round([], uses('burrow', 'walls'));
    expect(battle.round([19, 2]).hp).toEqual([22, 22 - 6]);
  },
  Cannibalize: (name) => expect(troopFigures(troopsWith(name), { fed: true }).consumption.value).toBe(1),
  Challenge(name) {
    const battle = fight({ red: has(name), blue: [{}, {}] }).round([15, 15, 15], uses('challenge'));
    expect(battle.hp).toEqual([22 - 5 - 6, 15, 22]);
    expect(battle.round([15, 2, 2], { unit: 0, target: 2 }).hp[2]).toBe(17);
  },
  'Channel Negative Energy'(name) {
    expect(after(name, { dice: [15, 3, 2] })).toEqual([22, 14]);
    expect(after(name, { blue: has('Construct'), dice: [15, 2] })).toEqual([22, 17]);
    const heals = { dice: [15, 2], order: uses('channel-negative-energy') };
    expect(after(name, { ...heals, red: { ...has('Undead'), hp: 10 } })).toEqual([14, 19]);
    expect(
      fight({ red: has(name) })
        .phase([])
        .view(0).powers[0].fault,
    ).toMatch(/only the undead/);
  },
  'Channel Positive Energy': (name) => channelsLife(name, 'channel-positive-energy'),
  Climb: (name) => expect(after(name, { ...WALLED, dice: [19, 2] })[1]).toBe(22 - 4),
  'Combat Style': (name) =>
    expect(
      fight({ red: has(name) })
        .round([15, 2], uses('combat-style', 'melee'))
        .round([15, 2]).hp[1],
    ).toBe(10),
  Construct: (name) =>
    expect(shrugsOff(name, 'Disease', 'Fear', 'Paralysis', 'Poison')).toMatchObject({ hp: 13, infected: false }),
  'Create Sandstorm'(name) {
    const battle = fight({ red: has(name) }).round([16, 2], uses('create-sandstorm'));
    expect(battle.hp).toEqual([21, 18]);
    expect(battle.round([2, 2]).hp).toEqual([20, 17]);
  },
  'Create Spawn'(name) {
    const raised = (blue) =>
      fight({ red: has(name), blue: [{ ...blue, hp: 1 }, {}] }).round([15, 2, 2]).state.setup.units[3];
    expect(raised({})).toMatchObject({ size: 'Tiny', cr: 4, side: 0 });
    expect(raised(has('Construct'))).toBeUndefined();
  },
  'Damage Reduction'(name) {
    shields(name);
    expect(fight({ red: has(name, 'Significant Defense') }).view(1).attack.ac.value).toBe(24);
  },
  Darkvision: (name) => expect(after(name, DARK)).toEqual([19, 14]),
  Discovery: bleeds,
  Disease: (name) =>
    expect(
      outcomeOf(
        fight({ red: has(name) })
          .round([15, 2])
          .rule({ kind: 'truce' }).state,
      ).units[1].infected,
    ).toBe(true),
  'Divine Health': (name) => expect(shrugsOff(name, 'Disease').infected).toBe(false),
  'Earth Glide'(name) {
    expect(after(name, { ...WALLED, dice: [19, 2] })[1]).toBe(22 - 7);
    expect(
      fight({ ...WALLED, red: has(name) })
        .round([], uses('earth-glide', 'water'))
        .round([19, 2]).hp[1],
    ).toBe(13);
    expect(fight({ red: has('Burrow'), blue: has(name) }).round([2, 15], uses('burrow', 'walls')).hp[0]).toBe(17);
  },
  Eidolon: plusOneOm,
  'Energy Drain': (name) =>
    expect(
      fight({ red: has(name) })
        .round([15, 2])
        .round([15, 15]).hp,
    ).toEqual([18, 11]),
  Evasion(name) {
    expect(after(name, { blue: has('Spellcasting (3)') })).toEqual([16, 20]);
    expect(after(name, { blue: has('Breath Weapon'), dice: [15, 3, 2, 15, 1] })[0]).toBe(22 - 6 - 6);
  },
  'Fast Healing'() {
    expect(after('Fast Healing (5)')).toEqual([19, 17]);
    expect(fight({ red: { ...has('Fast Healing (5)'), hp: 2 }, blue: { hp: 2 } }).round([15, 15]).hp).toEqual([0, 0]);
    expect(natureOf(troopsWith('Fast Healing (5)')).regainsEachHour).toBe(5);
  },
  'Favored Enemy'() {
    expect(after('Favored Enemy (orc)', { blue: { creature: 'Orcs' } })).toEqual([17, 16]);
    expect(after('Favored Enemy (orc)')).toEqual([17, 17]);
  },
  'Favored Terrain': (name) =>
    expect(after(name, { blueSide: { conditions: ['Advantageous Terrain', 'Battlefield Advantage'] } })).toEqual([
      16, 19,
    ]),
  Fear(name) {
    const afraid = () =>
      fight({ red: has(name), blue: { commander: { boons: ['Hold the Line'] } } }).round([15, 2, 13]);
    expect(checksOf(afraid())).toEqual([[0, 14]]);
    expect(afraid().round([2]).round([2, 15]).hp[0]).toBe(17);
    expect(afraid().round([15, 13, 2]).statuses[1]).toBe('routed');
  },
  Ferocity(name) {
    const fallen = (blue, roll = 2) => fight({ red: { ...has(name), hp: 1 }, blue }).round([roll, 15]);
    expect([fallen({}).statuses[0], fallen({}).state.progress.result]).toEqual(['defeated', undefined]);
    expect(fallen({}).round([19]).state.progress).toMatchObject({ result: { winner: 1 }, units: [{}, { hp: 17 }] });
    expect(fallen({ hp: 5 }).round([19]).state.progress.result.winner).toBeNull();
    expect(fallen({}, 1).round([]).state.progress.result.winner).toBe(1);
    // Routed, it is cut at as it turns, and can then be struck at −4 DV.
    const routed = fight({ ...WITH_ROUTS, red: { ...has(name), hp: 9 } })
      .round([2, 15, 1, 2])
      .round([15, 9]);
    expect([routed.hp, routed.statuses[0], routed.state.progress.result.winner]).toEqual([[1, 21], 'routed', 1]);
    // Routed by a second failure against Fear, it has lost its next attack as after the first.
    const terrified = fight({ red: has('Fear'), blue: has(name) })
      .round([15, 2, 13])
      .round([15, 13, 2])
      .round([2]);
    expect([terrified.hp[0], terrified.state.progress.result.winner]).toEqual([22, 0]);
  },
  Flight(name) {
    expect(after(name, { ...WALLED, dice: [19, 2] })[1]).toBe(22 - 6);
    expect(fight({ red: [has(name), {}] }).round([2, 15], { unit: 0, hold: true }).hp).toEqual([22, 17, 22]);
    expect(
      fight({ red: has(name) })
        .round([1, 2])
        .round([15]).hp[0],
    ).toBe(17);
  },
  'Flurry of Blows': (name) =>
    expect(
      fight({ red: { ...has(name), ...ARCHERS } })
        .round([11, 15, 2])
        .round([15, 2]).hp[1],
    ).toBe(22 - 1 - 6 - 7),
  Grab(name) {
    const battle = fight({ ...WITH_ROUTS, red: has(name, 'Fear'), blue: { hp: 8 } }).round([15, 2, 20, 17]);
    expect(checksOf(battle)).toEqual([
      [0, 14],
      [-2, 15],
    ]);
    expect(checksOf(fight({ red: has(name), blue: WITHDRAWS }).round([10, 12, 2, 2]))).toEqual([[-2, 11]]);
  },
  Hex() {
    expect(after('Hex (healing)', { red: { hp: 10 }, dice: [15, 2], order: uses('hex') })).toEqual([12, 17]);
    expect(natureOf(troopsWith('Hex (Cauldron)')).is.brewers).toBe(true);
    expect(() => troopsWith('Hex')).toThrow(/Hex \(Healing\) or Hex \(Cauldron\)/);
  },
  'Hunter’s Bond'() {
    plusOneOm("Hunter's Bond (animal)");
    const lends = { unit: 0, powers: [{ key: 'hunters-bond', ally: 1 }] };
    expect(fight({ red: [has('Hunter’s Bond (Companions)'), {}] }).round([15, 15, 2], lends).hp[2]).toBe(11);
  },
  Immunity: () => expect(shrugsOff('Immunity (Burn)', 'Burn').hp).toBe(13),
  Incorporeal(name) {
    expect(after(name, { blue: { resources: ['Magic Armor'], printed: { dv: 17 } }, dice: [15, 20] })).toEqual([
      22, 17,
    ]);
    expect(after(name, { blue: has('Ki Pool'), dice: [2, 15] })).toEqual([20, 22]);
    expect(fight({ red: { ...has(name), ...WITHDRAWS } }).round([2, 2]).statuses[0]).toBe('withdrawn');
  },
  'Inspire Courage'(name) {
    plusOneOm(name);
    const battle = fight({ ...WITH_ROUTS, red: { ...has(name), hp: 8 }, blue: { tactic: 'Taunt' } });
    expect(checksOf(battle.round([20, 2, 15, 13]))).toEqual([
      [0, 14],
      [2, 15],
    ]);
  },
  Invisibility: (name) => expect(after(name)).toEqual([19, 15]),
  Judgment(name) {
    const judged = (choice, more) =>
      after(name, { red: { hp: 20 }, order: uses('judgment', `judgment-${choice}`), ...more });
    expect(['damage', 'defense', 'healing'].map((choice) => judged(choice))).toEqual([
      [15, 16],
      [16, 17],
      [17, 17],
    ]);
    const battle = fight({ red: has(name), blue: has('Incorporeal') }).round(
      [16, 2],
      uses('judgment', 'judgment-magic'),
    );
    expect(battle.round([16, 2]).hp[1]).toBe(19);
    const afraid = fight({ red: has(name), blue: has('Fear') })
      .round([2, 15, 1])
      .phase([]);
    expect(afraid.view(0).powers[0].fault).toMatch(/afraid/);
  },
  'Ki Pool': (name) => expect(after(name, { blue: has('Significant Defense') })).toEqual([17, 17]),
  'Lay on Hands': (name) => channelsLife(name, 'lay-on-hands'),
  'Light Blindness': (name) => dazzled(name, [15, 19]),
  'Light Sensitivity': (name) => dazzled(name, [16, 18]),
  'Low-Light Vision'(name) {
    expect(after(name, { conditions: ['Dim Light'] })).toEqual([18, 17]);
    expect(after(name, DARK)).toEqual([16, 16]);
  },
  Mercy: (name) => expect(natureOf(troopsWith(name)).is.merciful).toBe(true),
  Mindless(name) {
    expect(after(name, { ...WITH_ROUTS, red: { hp: 6 }, blue: has('Fear') })).toEqual([1, 17]);
    expect(() => fight({ red: { ...has(name), strategy: 'Reckless' } })).toThrow(/only Standard orders/);
    expect(fight({ red: has(name), blue: WITHDRAWS }).round([2, 2]).statuses[1]).toBe('standing');
  },
  Mobility() {
    plusOneOm('Mobility Advantage (swamps)');
    expect(after('Mobility', { blue: has('Mobility') })).toEqual([17, 17]);
  },
  Mount: (name) => expect(after(name, { blue: { tactic: 'Cavalry Experts' } })).toEqual([18, 16]),
  Order: (name) => expect(after(name, { red: has('Challenge'), order: uses('challenge') })).toEqual([18, 15]),
  Paralysis: (name) => paralyses(name),
  Petrification: (name) => paralyses(name, { blue: has('Plant') }),
  Plant: (name) =>
    expect(shrugsOff(name, 'Disease', 'Fear', 'Paralysis', 'Poison')).toMatchObject({ hp: 13, infected: true }),
  Poison: bleeds,
  'Poison Resistance': () =>
    expect(
      fight({ red: has('Poison Resistance (4)'), blue: has('Burn', 'Poison') })
        .round([2, 15])
        .round([5, 5, 2, 2]).hp[0],
    ).toBe(22 - 5 - 5 - 3),
  Pounce: plusOneOm,
  'Powerful Charge': plusOneOm,
  Rage(name) {
    const red = { ...has(name), hp: 8, tactic: 'Expert Flankers', tactics: ['Expert Flankers', 'Full Defense'] };
    const battle = fight({ ...WITH_ROUTS, red }).round([15, 15, 14], uses('rage'));
    expect([battle.hp, checksOf(battle)]).toEqual([[2, 15], [[1, 15]]]);
    const allowed = battle.view(0).tactics.filter(({ fault }) => !fault);
    expect(allowed.map((tactic) => tactic.name)).toEqual(['Standard', 'Full Defense']);
  },
  Rake: (name) => expect(after(name, { dice: [15, 10] })).toEqual([22, 16]),
  Regeneration() {
    expect(after('Regeneration (6)')).toEqual([20, 17]);
    expect(fight({ red: { ...has('Regeneration (6)'), hp: 2 }, blue: { hp: 2 } }).round([15, 15]).hp).toEqual([3, 0]);
  },
  Rend: (name) => expect(after(name, { red: has('Rake') })).toEqual([17, 15]),
  Resistance: shields,
  'Rock Catching'(name) {
    expect(after(name, { blue: ARCHERS, dice: [15, 2, 15] })[0]).toBe(22 - 4 - 5);
    expect(after(name, { blue: has('Rock Throwing'), dice: [15, 2, 2] })[0]).toBe(22 - 3 - 4);
    expect(after(name, { blue: { resources: ['Ranged Weapons', 'Siege Engines'] }, dice: [15, 2, 2] })[0]).toBe(17);
  },
  'Rock Throwing': (name) => expect(after(name, { dice: [15, 15, 2] })[1]).toBe(22 - 9 - 5),
  'Rogue Talent'(name) {
    bleeds(name);
    expect(
      fight({ red: has(name, 'Bleed') })
        .round([15, 2])
        .round([4, 2, 2]).hp[1],
    ).toBe(13);
  },
  Scent: halvesDarkness,
  'Shield Ally': (name) => expect(after(name)).toEqual([18, 17]),
  'Significant Defense': shields,
  'Smite Evil'(name) {
    const smitten = (blue) => after(name, { blue, order: uses('smite-evil') })[1];
    const evil = { alignment: 'Chaotic Evil' };
    expect([{}, evil, { ...evil, creature: 'Outsiders' }, has('Undead')].map(smitten)).toEqual([17, 15, 13, 15]);
    expect(
      fight({ red: has(name), blue: evil })
        .round([2, 2], uses('smite-evil'))
        .round([15, 2]).hp[1],
    ).toBe(17);
  },
  'Sneak Attack'(name) {
    expect(after(name)).toEqual([17, 17]);
    expect(after(name, { red: { tactic: 'Expert Flankers' } })).toEqual([15, 14]);
    expect(after(name, { redSide: { conditions: ['Ambush'] }, dice: [10, 15, 15] })).toEqual([17, 16]);
  },
  'Spell Resistance': (name) => expect(after(name, { blue: has('Spellcasting'), dice: [2, 19] })[0]).toBe(19),
  Spellcasting: () => expect(after('Spellcasting (2, ranged)', { dice: [15, 2, 15] })).toEqual([19, 15]),
  'Stunning Fist': (name) => paralyses(name, { blue: has('Construct') }),
  Swarm(name) {
    expect(after(name, { blue: { resources: ['Improved Armor'] } })).toEqual([20, 17]);
    expect(after(name, { blue: has('Ki Pool') })[0]).toBe(15);
    expect(after(name, { conditions: ['Fog'], dice: [2, 19] })[0]).toBe(20);
    expect(after(name, { red: has('Ki Pool'), blue: has('Incorporeal'), dice: [20, 2] })[1]).toBe(22);
    expect(after(name, { blue: has('Resistance'), dice: [20, 2] })[1]).toBe(22);
    expect(fight({ red: { ...has(name), ...WITHDRAWS } }).round([2, 2]).statuses[0]).toBe('withdrawn');
  },
  Tactician(name) {
    expect(after(name, { red: has('Mount'), order: { unit: 0, tactic: 'cavalry-experts' } })[1]).toBe(14);
    expect(after('Tactician (Full Defense)', { order: { unit: 0, tactic: 'full-defense' } })).toEqual([21, 21]);
  },
  Teleportation: (name) => expect(after(name, WALLED)).toEqual([17, 17]),
  Track(name) {
    expect(checksOf(fight({ red: has(name), blue: WITHDRAWS }).round([10, 14, 2, 2]))).toEqual([[0, 15]]);
    expect(after(name, { conditions: ['Fog'], dice: [18, 18] })).toEqual([18, 16]);
    expect(
      fight({ red: has(name), blueSide: { conditions: ['Ambush'] } })
        .phase([14])
        .events('strike')[0].passed,
    ).toBe(false);
  },
  Trample: plusOneOm,
  'Trap Sense'(name) {
    const muster = { red: { ...has(name), tactic: 'Siegebreaker' }, blue: { resources: ['Siege Engines (2)'] } };
    expect([8, 9].map((roll) => fight(muster).round([15, 2, roll]).view(1).engines)).toEqual([2, 1]);
  },
  Tremorsense: halvesDarkness,
  Trip(name) {
    expect(fight({ red: [{ ...has(name), ...ARCHERS }, {}] }).round([15, 15, 15, 2]).hp[2]).toBe(22 - 5 - 6 - 6);
    expect(fight({ red: has(name) }).view(0).attack.ac.value).toBe(13);
  },
  Undead: (name) =>
    expect(shrugsOff(name, 'Disease', 'Fear', 'Paralysis', 'Poison')).toMatchObject({ hp: 15, infected: false }),
  'Unnatural Aura'(name) {
    expect(after(name)).toEqual([17, 17]);
    for (const blue of [{ creature: 'Animals' }, has('Mount')]) {
      expect(
        fight({ red: has(name), blue })
          .round([15, 2, 13])
          .view(1).afraid,
      ).toBe(true);
    }
  },
  Vortex(name) {
    paralyses(name, { blueSide: { conditions: ['In the Water'] } });
    expect(
      fight({ red: has(name) })
        .round([15, 2])
        .round([15, 2]).hp[1],
    ).toBe(12);
  },
  'Weapon Specialization': (name) => expect(after(name, { order: uses('weapon-specialization', 'melee') })[1]).toBe(15),
  Whirlwind: (name) => paralyses(name),
  'Wild Shape'(name) {
    const battle = fight({ ...DARK, red: has(name, 'Spellcasting (1)') }).round(
      [15, 2],
      uses('wild-shape', 'darkvision'),
    );
    expect(battle.hp[1]).toBe(22 - 8);
    expect(battle.round([15, 2], uses('wild-shape', 'own-shape')).hp[1]).toBe(14 - 7);
  },
};

describe('Pathfinder’s special abilities', () => {
  it('each have a case', () => {
    expect(Object.keys(CASES).sort()).toEqual(PATHFINDER.catalogue.abilities.map(({ name }) => name).sort());
  });

  it.each(Object.keys(CASES))('%s', (name) => void CASES[name](name));
});
