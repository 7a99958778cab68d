import type { Scenario } from '@warledger/shared/2-rules/forecast/scenario';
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

export function duel(): Scenario {
  return scenarioFrom({
    rules: { routChecks: 'off' },
    orders: 'fixed',
    sides: [{ units: [COHORT] }, { units: [COHORT] }],
  });
}

/** Two mixed armies, with Morale and the built-in commander. Past six a side, the same units come round again. */
export function mixedBattle(unitsASide: number): Scenario {
  const side = (kinds: readonly object[]): object => ({
    units: Array.from({ length: unitsASide }, (_, place) => kinds[place % kinds.length]),
  });
  return scenarioFrom({ sides: [side(REALM), side(HORDE)] });
}
