import { fold } from '../../../1-core/text/near-name';
import type { EntryId } from '../../../1-core/values/entry-ids';
import type { Ability, Effects, Holding, Reading } from '../../model/entry';
import { againstCasters } from '../../model/entry';
import { STANDARD_STRATEGY } from '../strategies';
import { STANDARD_TACTIC } from '../tactics';
import { DISEASE } from './afflictions';
import { MOBILITY_BONUS } from './movement';

export const RESISTS_MAGIC: Omit<Ability, 'id' | 'name'> = {
  summary: '+6 {ac} against every attack by {a unit} with Spellcasting.',
  effects: { modifiers: [{ figure: 'ac', amount: 6, when: againstCasters }] },
};

export const INCORPOREAL = {
  id: 'incorporeal',
  name: 'Incorporeal',
  effects: {
    traits: ['bodiless', 'mobile'],
    eludes: () => true,
    modifiers: [{ figure: 'takenShare', amount: (_self, foe) => (foe.is.magical ? 1 / 2 : 0) }, MOBILITY_BONUS],
  },
} satisfies Omit<Ability, 'summary'>;

function significantDefense({ tag }: Holding): Effects {
  const material = fold(tag);
  const holds: Reading<boolean> = (_self, { is, troops }) =>
    !is.magical &&
    !is.overcomesDefenses &&
    !troops.resources.some((gear) => gear.tag !== undefined && fold(gear.tag) === material);
  return { traits: ['shielded'], modifiers: [{ figure: 'ac', amount: 10, when: holds, once: 'significant defense' }] };
}

export const SIGNIFICANT_DEFENSE: Ability = {
  id: 'significant-defense',
  name: 'Significant Defense',
  aliases: ['Significant Defence'],
  tag: { label: 'Overcome by (a weapon material)', required: false },
  summary: '+10 {ac}, except against magic, weapons of the named material, or {a unit} that the GM says overcomes it.',
  effects: significantDefense,
};

export const DEFENSES: Ability[] = [
  {
    id: 'divine-health',
    name: 'Divine Health',
    aliases: ['Divine Health (Paladin)'],
    summary: 'It cannot catch Disease.',
    effects: { immune: [DISEASE.id] },
  },
  {
    id: 'immunity',
    name: 'Immunity',
    tag: { label: 'Ability', required: true, namesAbility: true },
    repeats: true,
    summary: 'An ability that it names gives an enemy nothing against this {unit}.',
    effects: ({ tag }) => ({ immune: [tag as EntryId] }),
  },
  {
    id: 'mindless',
    name: 'Mindless',
    summary: 'It passes every Morale check and never routs, but knows only the Standard tactic and strategy.',
    effects: {
      traits: ['mindless'],
      forbids(_self, order): string | null {
        const simple = 'phases' in order ? !order.retreats : order === STANDARD_TACTIC || order === STANDARD_STRATEGY;
        return simple ? null : 'Mindless troops follow only Standard orders';
      },
    },
  },
  {
    id: 'regeneration',
    name: 'Regeneration',
    value: { label: 'Regeneration value', least: 1, most: 999 },
    summary:
      'Regains half of its value in each Ranged and Melee phase, and in each hour between battles. At 0 hp it is defeated only if an enemy is still standing.',
    effects({ value }) {
      const hp = Math.max(1, Math.floor(value / 2));
      return {
        regainsEachHour: hp,
        clingsOn: (self) => !self.enemy.members.some(({ standing }) => standing),
        recover: (self) => self.heal(hp, 'regeneration'),
      };
    },
  },
  SIGNIFICANT_DEFENSE,
  {
    id: 'undead',
    name: 'Undead',
    summary:
      '+2 {ac}, and immune to Disease, Fear, Paralysis and Poison. It can still rout unless it is also Mindless.',
    effects: {
      traits: ['undead', 'lifeless'],
      immune: [DISEASE.id, 'fear', 'paralysis', 'poison'],
      modifiers: [{ figure: 'ac', amount: 2 }],
    },
  },
];
