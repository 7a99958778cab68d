import { fold } from '../../../1-core/text/near-name';
import type { Ability, Effects } from '../../model/entry';
import { atRange, inMelee, omAndAc } from '../../model/entry';
import type { FighterApi } from '../../model/fighter-api';
import { EXPERT_FLANKERS, trapIsSprung } from '../tactics';

function isOfKind(foe: FighterApi, kind: string): boolean {
  return (foe.is.undead && kind === 'undead') || singular(foe.troops.creature ?? '') === kind;
}

function singular(kind: string): string {
  return fold(kind).replace(/ves$/, 'f').replace(/s$/, '');
}

export const PLUS_ONE_OM: Effects = { modifiers: [{ figure: 'om', amount: 1 }] };

export const BEASTS_ALONGSIDE: Omit<Ability, 'id' | 'name'> = {
  summary: '+1 OM, from the beasts that fight beside it.',
  effects: PLUS_ONE_OM,
};

export const STRIKES_UNSEEN: Omit<Ability, 'id' | 'name'> = {
  summary:
    '+1 OM for an ambush check and the round that it wins, with Expert Flankers, or while False Retreat’s +6 holds.',
  effects: {
    modifiers: [
      {
        figure: 'om',
        amount: 1,
        when: (self, foe, occasion) =>
          occasion === 'ambush' ||
          (self.round === 1 && self.side.sprungAmbush && self.is.ambushing) ||
          self.tactic.id === EXPERT_FLANKERS.id ||
          trapIsSprung(self, foe),
      },
    ],
  },
};

export const OWN_MOUNTS: Omit<Ability, 'id' | 'name'> = {
  summary: '+1 OM and +1 {ac}, and the {unit} counts as mounted.',
  effects: { traits: ['mounted'], modifiers: omAndAc(1) },
};

export const BREATH_WEAPON: Ability = {
  id: 'breath-weapon',
  name: 'Breath Weapon',
  summary: 'A ranged attack, and +1d4 damage on any hit, near or far.',
  effects: { traits: ['ranged'], modifiers: [{ figure: 'damage', amount: 0, die: 4, tag: 'breath' }] },
};

export const SPELLCASTING = {
  id: 'spellcasting',
  name: 'Spellcasting',
  value: { label: 'Spell level', least: 0, most: 10 },
  ranged: true,
  summary:
    'Adds its highest spell level to OM and {ac}, and its attacks are magical. With spells that reach, it has a ranged attack.',
  effects: ({ value, ranged }): Effects => ({
    traits: ranged ? ['caster', 'magical', 'ranged'] : ['caster', 'magical'],
    modifiers: [
      { figure: 'om', amount: value, tag: 'spells' },
      { figure: 'ac', amount: value },
    ],
  }),
} satisfies Ability;

export const OFFENSE: Ability[] = [
  BREATH_WEAPON,
  {
    id: 'favored-enemy',
    name: 'Favored Enemy',
    aliases: ['Favoured Enemy'],
    tag: { label: 'Kind of creature', required: true },
    repeats: true,
    summary: '+1 OM against one kind of creature.',
    effects({ tag }) {
      const kind = singular(tag);
      const known = new WeakMap<FighterApi['troops'], boolean>();
      function isFavored(_self: FighterApi, foe: FighterApi): boolean {
        const favored = known.get(foe.troops) ?? (kind !== '' && isOfKind(foe, kind));
        known.set(foe.troops, favored);
        return favored;
      }
      return { modifiers: [{ figure: 'om', amount: 1, when: isFavored }] };
    },
  },
  {
    id: 'rake',
    name: 'Rake',
    summary: '+1 damage on a melee hit.',
    effects: { modifiers: [{ figure: 'damage', amount: 1, when: inMelee }] },
  },
  {
    id: 'rend',
    name: 'Rend',
    summary: '+1 damage on a melee hit, on top of Rake.',
    effects: { modifiers: [{ figure: 'damage', amount: 1, when: inMelee }] },
  },
  {
    id: 'rock-throwing',
    name: 'Rock Throwing',
    summary: 'A ranged attack, with +4 damage on a ranged hit.',
    effects: { traits: ['ranged', 'hurlsRocks'], modifiers: [{ figure: 'damage', amount: 4, when: atRange }] },
  },
  { id: 'trample', name: 'Trample', summary: '+1 OM.', effects: PLUS_ONE_OM },
];
