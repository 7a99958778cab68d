import { FEAR } from '../entries/abilities/afflictions';
import { COMMON_ABILITIES } from '../entries/abilities/common';
import { INCORPOREAL, RESISTS_MAGIC } from '../entries/abilities/defense';
import { MOBILITY } from '../entries/abilities/movement';
import { BEASTS_ALONGSIDE, OWN_MOUNTS, SPELLCASTING, STRIKES_UNSEEN } from '../entries/abilities/offense';
import {
  HEALS_ONCE,
  healingTouch,
  inspiresCourage,
  lendsCompanions,
  rages,
  shiftsShape,
} from '../entries/abilities/powers';
import { FIGHTS_BLIND, SEES_IN_THE_DARK, tracks } from '../entries/abilities/senses';
import type { Ability } from '../model/entry';
import { inRetreat } from '../model/entry';
import { byName } from '../model/lookup';
import { worded } from '../model/words';
import { isDefensive } from './tactics';
import { WORDS } from './words';

const INFRAVISION: Ability = { id: 'infravision', name: 'Infravision', ...SEES_IN_THE_DARK };

const OWN: Ability[] = [
  {
    id: 'animal-friendship',
    name: 'Animal Friendship',
    aliases: ['Animal Friendship (Druid/Ranger)'],
    ...BEASTS_ALONGSIDE,
  },
  { id: 'backstab', name: 'Backstab', aliases: ['Backstab (Thief/Spy)'], ...STRIKES_UNSEEN },
  { id: 'blind-fighting', name: 'Blind-Fighting', ...FIGHTS_BLIND },
  { id: 'bonded-mount', name: 'Bonded Mount', aliases: ['Bonded Mount (Paladin)'], ...OWN_MOUNTS },
  {
    id: 'companions',
    name: 'Companions',
    summary: 'Once a battle, +1 OM for itself or a friend until the battle ends.',
    effects: lendsCompanions('companions'),
  },
  FEAR,
  {
    id: 'healing',
    name: 'Healing',
    summary: 'Once a battle it heals itself half of its Unit HD, and still attacks.',
    effects: HEALS_ONCE,
  },
  {
    ...INCORPOREAL,
    summary:
      'Magical attacks deal it half damage, and others none. Fumbles and sand cannot hurt it, it always passes Withdraw checks, and it has Mobility.',
  },
  INFRAVISION,
  {
    id: 'inspire-courage',
    name: 'Inspire Courage',
    aliases: ['Inspire Courage (Bard)'],
    summary:
      '+1 OM and +2 on Morale checks, for itself or, for the round, a friend named in the Tactics phase. Two do not add up.',
    effects: inspiresCourage(),
  },
  {
    id: 'lay-on-hands',
    name: 'Lay on Hands',
    aliases: ['Lay on Hands (Paladin)'],
    summary: 'In any Melee phase it can heal its Unit HD, at a cost to OM for the phase of half its Unit HD.',
    effects: { power: healingTouch('lay-on-hands', ['melee']) },
  },
  { id: 'magic-resistance', name: 'Magic Resistance', ...RESISTS_MAGIC },
  MOBILITY,
  {
    id: 'rage',
    name: 'Rage',
    aliases: ['Rage (Berserker)'],
    summary:
      'Once declared, +2 OM, −1 AC and +1 Morale until the battle ends. It then cannot withdraw, use a defensive tactic, or be Cautious or Defensive.',
    effects: rages(isDefensive, 1),
  },
  {
    id: 'shapeshifting',
    name: 'Shapeshifting',
    summary:
      'Once a battle it takes on Amphibious, Aquatic, Climb, Flight or Infravision. It can return to its own shape in a later phase.',
    effects: shiftsShape('shapeshifting', [INFRAVISION]),
  },
  SPELLCASTING,
  {
    id: 'tracking',
    name: 'Tracking',
    summary:
      'Takes its Unit HD from a Withdraw check made against it, and adds it to AC against an ambush. Its attacks deal three quarters, not half, in fog, snow and sand.',
    effects: tracks({ figure: 'foeCheck', amount: (self) => 0 - self.wholeRating, when: inRetreat }),
  },
];

export const ABILITIES: readonly Ability[] = byName(worded(WORDS, [...COMMON_ABILITIES, ...OWN]));
