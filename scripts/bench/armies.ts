import type { Scenario } from '@warledger/shared/2-rules/forecast/scenario';
import type { RuleSetId } from '@warledger/shared/2-rules/model/shapes';
import { scenarioFrom } from '@warledger/shared/5-papers/scenarios/read-scenario';

const COHORT = { name: 'Cohort', size: 'V', hd: 2, ac: 14 };

const REALM = [
  {
    ...COHORT,
    name: 'Pikes',
    alignment: 'Lawful Good',
    resources: ['Improved Weapons', 'Improved Armor'],
    commander: {
      level: 6,
      leadership: 15,
      proficiencies: ['Defensive Tactics'],
      boons: ['Hold the Line', 'Defensive Expert'],
    },
  },
  {
    name: 'Lancers',
    size: 'IV',
    hd: 3,
    ac: 15,
    resources: ['Mounts (3)'],
    abilities: ['Trample'],
    commander: { level: 5, leadership: 14, proficiencies: ['Offensive Tactics'], boons: ['Bloodied but Unbroken'] },
  },
  { ...COHORT, name: 'Archers', ac: 13, resources: ['Ranged Weapons'], abilities: ['Weapon Specialization'] },
  { name: 'Paladins', size: 'III', hd: 5, ac: 17, abilities: ['Lay on Hands', 'Divine Health', 'Bonded Mount'] },
  { name: 'Magi', size: 'II', hd: 5, ac: 12, abilities: ['Spellcasting (2, ranged)'] },
  { name: 'Levy', size: 'VI', hd: 1, ac: 12, morale: 10, resources: ['Healing Potions'] },
];

const HORDE = [
  { name: 'Trolls', size: 'II', hd: 6, ac: 16, alignment: 'Chaotic Evil', abilities: ['Regeneration (4)', 'Rend'] },
  { name: 'Skeletons', size: 'VI', hd: 1, ac: 13, abilities: ['Undead', 'Mindless'] },
  { ...COHORT, name: 'Ghouls', abilities: ['Undead', 'Paralysis', 'Fear'] },
  { name: 'Spiders', size: 'IV', hd: 3, ac: 15, abilities: ['Poison', 'Climb'] },
  {
    ...COHORT,
    name: 'Berserkers',
    hd: 3,
    abilities: ['Rage'],
    commander: { level: 4, leadership: 16, proficiencies: ['Offensive Tactics'], boons: ['Merciless'] },
  },
  { name: 'Giants', size: 'I', hd: 8, ac: 16, abilities: ['Rock Throwing'] },
];

/** It has the cohort's 16 hp, and hits its like on the same rolls. */
const ARMY = { name: 'Army', size: 'Medium', cr: 3 };

const KINGDOM = [
  {
    ...ARMY,
    name: 'Pikes',
    resources: ['Improved Weapons', 'Improved Armor'],
    abilities: ['Bravery (1)'],
    tactics: ['Defensive Wall'],
    commander: { charisma: 2, soldier: 6, leadership: 8, boons: ['Hold the Line', 'Defensive Tactics'] },
  },
  {
    ...ARMY,
    name: 'Lancers',
    cr: 4,
    resources: ['Mounts (2)'],
    abilities: ['Trample'],
    tactics: ['Cavalry Experts', 'Relentless Brutality'],
    commander: { charisma: 1, soldier: 5, leadership: 6, boons: ['Bloodied but Unbroken'] },
  },
  { ...ARMY, name: 'Archers', resources: ['Ranged Weapons'], abilities: ['Weapon Specialization'] },
  { ...ARMY, name: 'Paladins', cr: 4, abilities: ['Lay on Hands', 'Divine Health', 'Aura of Courage'] },
  { name: 'Magi', size: 'Small', cr: 5, hitDie: 6, abilities: ['Spellcasting (2, ranged)'] },
  { name: 'Levy', size: 'Huge', cr: '1/2', hitDie: 8, morale: -1, resources: ['Healing Potions'] },
];

const MONSTERS = [
  { name: 'Trolls', size: 'Small', cr: 6, hitDie: 8, abilities: ['Regeneration (4)', 'Rend'] },
  { name: 'Skeletons', size: 'Huge', cr: '1/3', hitDie: 8, abilities: ['Undead', 'Mindless'] },
  { name: 'Ghouls', size: 'Large', cr: 1, hitDie: 8, abilities: ['Undead', 'Paralysis', 'Fear'] },
  { ...ARMY, name: 'Spiders', hitDie: 8, abilities: ['Poison', 'Climb'] },
  {
    ...ARMY,
    name: 'Berserkers',
    hitDie: 12,
    abilities: ['Rage', 'Ferocity'],
    tactics: ['Dirty Fighters'],
    commander: { charisma: 2, soldier: 4, leadership: 6, boons: ['Merciless'] },
  },
  { name: 'Giants', size: 'Small', cr: 7, hitDie: 8, abilities: ['Rock Throwing'] },
];

const ARMIES: Record<RuleSetId, { duellist: object; sides: [object[], object[]] }> = {
  'mass-combat': { duellist: COHORT, sides: [REALM, HORDE] },
  pathfinder: { duellist: ARMY, sides: [KINGDOM, MONSTERS] },
};

export function duel(ruleSet: RuleSetId = 'mass-combat'): Scenario {
  const { duellist } = ARMIES[ruleSet];
  return scenarioFrom({
    ruleSet,
    rules: { routChecks: 'off' },
    orders: 'fixed',
    sides: [{ units: [duellist] }, { units: [duellist] }],
  });
}

/** Two mixed armies, with Morale and the built-in commander. Past six a side, the same units come round again. */
export function mixedBattle(unitsASide: number, ruleSet: RuleSetId = 'mass-combat'): Scenario {
  const side = (kinds: readonly object[]): object => ({
    units: Array.from({ length: unitsASide }, (_, place) => kinds[place % kinds.length]),
  });
  return scenarioFrom({ ruleSet, sides: ARMIES[ruleSet].sides.map(side) });
}
