import type { EntryId } from '../../../1-core/values/entry-ids';
import { type Ability, againstCasters } from '../entry';
import { fold } from '../lookup';
import { STANDARD_STRATEGY } from '../strategies';
import { STANDARD_TACTIC } from '../tactics';
import { DISEASE } from './afflictions';
import { MOBILITY_BONUS } from './movement';

export const DEFENSE: Ability[] = [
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
    summary: 'One named ability gives an enemy nothing against this unit.',
    effects: ({ tag }) => ({ immune: [tag as EntryId] }),
  },
  {
    id: 'incorporeal',
    name: 'Incorporeal',
    summary:
      'Magical attacks deal it half damage, and others none. Fumbles and sand cannot hurt it, it always passes Withdraw checks, and it has Mobility.',
    effects: {
      traits: ['bodiless', 'mobile'],
      eludes: () => true,
      modifiers: [{ figure: 'takenShare', amount: (_self, foe) => (foe.is.magical ? 1 / 2 : 0) }, MOBILITY_BONUS],
    },
  },
  {
    id: 'magic-resistance',
    name: 'Magic Resistance',
    summary: '+6 AC against every attack by a unit with Spellcasting.',
    effects: { modifiers: [{ figure: 'ac', amount: 6, when: againstCasters }] },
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
  {
    id: 'significant-defense',
    name: 'Significant Defense',
    aliases: ['Significant Defence'],
    tag: { label: 'Overcome by (a weapon material)', required: false },
    summary: '+10 AC, except against magic, weapons of the named material, or a unit that the GM says overcomes it.',
    effects({ tag }) {
      const material = fold(tag);
      return {
        modifiers: [
          {
            figure: 'ac',
            amount: 10,
            when: (_self, { is, troops }) =>
              !is.magical &&
              !is.overcomesDefenses &&
              !troops.resources.some((gear) => gear.tag !== undefined && fold(gear.tag) === material),
          },
        ],
      };
    },
  },
  {
    id: 'undead',
    name: 'Undead',
    summary: '+2 AC, and immune to Disease, Fear, Paralysis and Poison. It can still rout unless it is also Mindless.',
    effects: {
      traits: ['undead'],
      immune: [DISEASE.id, 'fear', 'paralysis', 'poison'],
      modifiers: [{ figure: 'ac', amount: 2 }],
    },
  },
];
