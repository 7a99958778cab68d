import { idsOf } from '../../../1-core/values/entry-ids';
import type { Kin } from '../creatures';
import { type Aura, type AuraStat, aligned, born, leaning, sized, trained } from './aura';

const ATTACKS: AuraStat[] = ['melee attacks', 'ranged attacks'];
const DAMAGE: AuraStat[] = ['melee damage', 'ranged damage', 'spell damage'];
const SAVES: AuraStat[] = ['saves', 'morale checks'];

function only(name: string, ...kins: Kin[]): Aura['only'] {
  return { name, includes: (kin) => kins.includes(kin) };
}

export function isLiving(kin: Kin): boolean {
  return kin !== 'Undead' && kin !== 'Construct';
}

const BEASTS = { only: only('animals and magical beasts', 'Animal', 'Magical beast'), reachesBeasts: true };

const CATALOGUE = {
  'animal-commander': {
    name: 'Animal Commander',
    summary: 'Animals and magical beasts save at +2.',
    rating: 1,
    prerequisites: [leaning('Neutral'), trained('wild-empathy')],
    bonuses: [{ on: SAVES, amount: 2 }],
    ...BEASTS,
  },
  'archery-commander': {
    name: 'Archery Commander',
    summary: 'Allies shoot at +1, and a volley that this commander directs is 1 harder to dodge.',
    rating: 2,
    prerequisites: [leaning('Chaotic'), trained('point-blank-shot')],
    bonuses: [{ on: ['ranged attacks'], amount: 1 }],
    volleyDc: 1,
  },
  'bloodthirsty-commander': {
    name: 'Bloodthirsty Commander',
    summary: 'Allies deal 1 more damage to anyone already hurt.',
    rating: 3,
    prerequisites: [leaning('Evil')],
    bonuses: [{ on: DAMAGE, amount: 1, when: 'against the wounded' }],
  },
  'deathslayer-commander': {
    name: 'Deathslayer Commander',
    summary: 'The living add 1d6 to their melee damage against undead.',
    rating: 2,
    prerequisites: [leaning('Good'), trained('turn-undead')],
    bonuses: [{ on: ['melee damage'], amount: '1d6', when: 'against undead' }],
    only: { name: 'the living', includes: isLiving },
  },
  'defensive-commander': {
    name: 'Defensive Commander',
    summary: 'Allies have +1 AC.',
    rating: 2,
    prerequisites: [aligned('Lawful Good')],
    bonuses: [{ on: ['AC'], amount: 1 }],
  },
  'doublestrike-commander': {
    name: 'Doublestrike Commander',
    summary: 'A natural 20 in melee earns an ally one more blow at once. That blow earns no further one.',
    rating: 5,
    prerequisites: [aligned('Chaotic Good')],
    gift: 'One more melee attack after a natural 20, which does not chain',
  },
  'dwarf-commander': {
    name: 'Dwarf Commander',
    summary: 'Dwarves have +2 AC, or +4 instead when a giant attacks.',
    rating: 3,
    prerequisites: [born('Dwarf'), aligned('Lawful Good')],
    bonuses: [
      { on: ['AC'], amount: 2 },
      { on: ['AC'], amount: 4, when: 'against giants' },
    ],
    only: only('dwarves', 'Dwarf'),
  },
  'elf-commander': {
    name: 'Elf Commander',
    summary: 'Elves save at +2.',
    rating: 3,
    prerequisites: [born('Elf'), aligned('Chaotic Good')],
    bonuses: [{ on: SAVES, amount: 2 }],
    only: only('elves', 'Elf'),
  },
  'feral-commander': {
    name: 'Feral Commander',
    summary: 'Animals and magical beasts attack at +2.',
    rating: 3,
    prerequisites: [leaning('Neutral'), trained('handle-animal-5-ranks')],
    bonuses: [{ on: ATTACKS, amount: 2 }],
    ...BEASTS,
  },
  'giant-killer-commander': {
    name: 'Giant-Killer Commander',
    summary: 'Allies have +2 to hit in melee when the foe is two or more sizes above them.',
    rating: 2,
    prerequisites: [sized('Small', 'smaller'), leaning('Good')],
    bonuses: [{ on: ['melee attacks'], amount: 2, when: 'against foes two sizes larger' }],
  },
  'goblinoid-commander': {
    name: 'Goblinoid Commander',
    summary: 'Goblinoids have +2 to hit in melee.',
    rating: 3,
    prerequisites: [born('Goblinoid'), aligned('Lawful Evil')],
    bonuses: [{ on: ['melee attacks'], amount: 2 }],
    only: only('goblinoids', 'Goblinoid'),
  },
  'healing-commander': {
    name: 'Healing Commander',
    summary: 'Healing an ally lets this commander rally that ally for free.',
    rating: 3,
    prerequisites: [leaning('Good')],
    gift: 'A free rally when this commander heals them',
    ralliesByHealing: true,
    anyDistance: true,
  },
  'maneuvering-commander': {
    name: 'Maneuvering Commander',
    summary: 'An ally who starts close by and moves 10 feet has +2 on their next melee attack that turn.',
    rating: 2,
    prerequisites: [aligned('Chaotic Good')],
    bonuses: [{ on: ['melee attacks'], amount: 2, when: 'after moving 10 feet, once a turn' }],
  },
  'melee-commander': {
    name: 'Melee Commander',
    summary: 'Allies have +1 to hit in melee.',
    rating: 3,
    prerequisites: [leaning('Lawful'), { needs: 'base attack +2', met: (sheet) => sheet.baseAttack >= 2 }],
    bonuses: [{ on: ['melee attacks'], amount: 1 }],
  },
  'mobile-commander': {
    name: 'Mobile Commander',
    summary: 'An ally who starts a turn close by moves 5 feet faster.',
    rating: 3,
    prerequisites: [leaning('Chaotic')],
    bonuses: [{ on: ['speed'], amount: 5 }],
  },
  'necromantic-commander': {
    name: 'Necromantic Commander',
    summary: 'Undead with any mind at all add 1d6 to their melee damage against the living.',
    rating: 2,
    prerequisites: [leaning('Evil'), trained('rebuke-undead')],
    bonuses: [{ on: ['melee damage'], amount: '1d6', when: 'against the living' }],
    only: only('undead', 'Undead'),
    reachesBeasts: true,
  },
  'opportunistic-commander': {
    name: 'Opportunistic Commander',
    summary: 'Allies add 1d6 to the damage of their attacks of opportunity.',
    rating: 1,
    prerequisites: [leaning('Chaotic')],
    bonuses: [{ on: ['melee damage'], amount: '1d6', when: 'on attacks of opportunity' }],
  },
  'orc-commander': {
    name: 'Orc Commander',
    summary: 'Orcs add 1d6 to their melee damage.',
    rating: 3,
    prerequisites: [born('Orc'), aligned('Chaotic Evil')],
    bonuses: [{ on: ['melee damage'], amount: '1d6' }],
    only: only('orcs', 'Orc'),
  },
  'orderly-commander': {
    name: 'Orderly Commander',
    summary: 'Whoever this commander rallies moves 10 feet faster for a round.',
    rating: 2,
    prerequisites: [leaning('Lawful')],
    gift: '+10 feet of speed for a round when this commander rallies them',
    ralliedSpeed: 10,
    anyDistance: true,
  },
  'protective-commander': {
    name: 'Protective Commander',
    summary: 'Allies save at +1.',
    rating: 1,
    prerequisites: [leaning('Lawful')],
    bonuses: [{ on: SAVES, amount: 1 }],
  },
  'pursuing-commander': {
    name: 'Pursuing Commander',
    summary: 'Allies add 1d6 to their damage when the foe is frightened or panicked.',
    rating: 2,
    prerequisites: [aligned('Lawful Evil')],
    bonuses: [{ on: DAMAGE, amount: '1d6', when: 'against frightened or panicked foes' }],
  },
  'reckless-commander': {
    name: 'Reckless Commander',
    summary: 'An ally who starts close by adds 1d6 to the damage of a charge that turn.',
    rating: 2,
    prerequisites: [aligned('Chaotic Evil')],
    bonuses: [{ on: ['melee damage'], amount: '1d6', when: 'on a charge' }],
  },
  'runt-squasher-commander': {
    name: 'Runt-Squasher Commander',
    summary: 'Allies have +2 to hit anything smaller than themselves.',
    rating: 2,
    prerequisites: [sized('Large', 'larger'), leaning('Evil')],
    bonuses: [{ on: ATTACKS, amount: 2, when: 'against smaller foes' }],
  },
  'sneaky-commander': {
    name: 'Sneaky Commander',
    summary: 'Allies add 1d6 to their damage while flanking.',
    rating: 5,
    prerequisites: [aligned('Chaotic Evil'), trained('sneak-attack')],
    bonuses: [{ on: ['melee damage'], amount: '1d6', when: 'against flanked foes' }],
  },
  'spellslinging-commander': {
    name: 'Spellslinging Commander',
    summary: 'Allies add 1d6 to their damaging area spells.',
    rating: 3,
    prerequisites: [trained('1st-level-spells'), trained('spellcraft-5-ranks')],
    bonuses: [{ on: ['spell damage'], amount: '1d6', when: 'with area spells' }],
  },
  'steadfast-commander': {
    name: 'Steadfast Commander',
    summary: 'Allies have +2 AC when the attacker has moved 5 feet or more.',
    rating: 5,
    prerequisites: [aligned('Lawful Good')],
    bonuses: [{ on: ['AC'], amount: 2, when: 'against foes who moved first' }],
  },
  'tyrannical-commander': {
    name: 'Tyrannical Commander',
    summary: 'Allies check morale at +5, and any who fail panic outright.',
    rating: 5,
    prerequisites: [aligned('Lawful Evil'), trained('intimidate-5-ranks')],
    bonuses: [{ on: ['morale checks'], amount: 5 }],
    gift: 'Panics on any failed morale check',
    panics: true,
  },
} satisfies Record<string, Aura>;

export type AuraId = keyof typeof CATALOGUE;
export const AURAS: Record<AuraId, Aura> = CATALOGUE;
export const AURA_IDS = idsOf(CATALOGUE);
