import type { EntryId } from '../../../1-core/values/entry-ids';
import { DISEASE, FEAR } from '../../entries/abilities/afflictions';
import { INCORPOREAL, RESISTS_MAGIC, SIGNIFICANT_DEFENSE } from '../../entries/abilities/defense';
import { ignores } from '../../entries/abilities/movement';
import type { Ability } from '../../model/entry';
import { againstFearAndRout, atRange, omAndAc } from '../../model/entry';

const UNFEELING: EntryId[] = [FEAR.id, 'paralysis', 'poison'];

function shields(id: EntryId, name: string): Ability {
  return {
    ...SIGNIFICANT_DEFENSE,
    id,
    name,
    aliases: [],
    summary: `${SIGNIFICANT_DEFENSE.summary} It does not add to a Significant Defense.`,
  };
}

export const PROTECTIONS: Ability[] = [
  { id: 'spell-resistance', name: 'Spell Resistance', ...RESISTS_MAGIC },
  shields('damage-reduction', 'Damage Reduction'),
  shields('resistance', 'Resistance'),
  { id: 'shield-ally', name: 'Shield Ally', summary: '+1 DV.', effects: { modifiers: [{ figure: 'ac', amount: 1 }] } },
  {
    id: 'construct',
    name: 'Construct',
    summary: 'Immune to Disease, Fear, Paralysis and Poison, and not counted among the living.',
    effects: { traits: ['lifeless'], immune: [DISEASE.id, ...UNFEELING] },
  },
  { id: 'plant', name: 'Plant', summary: 'Immune to Fear, Paralysis and Poison.', effects: { immune: UNFEELING } },
  {
    id: 'aura-of-courage',
    name: 'Aura of Courage',
    summary: 'It is never afraid, and never routs.',
    effects: { traits: ['neverRouts'], immune: [FEAR.id] },
  },
  {
    id: 'bravery',
    name: 'Bravery',
    value: { label: 'Bonus', least: 1, most: 20, usual: 1 },
    summary: 'Adds its bonus to Morale checks against fear and against a rout.',
    effects: ({ value }) => ({ modifiers: [{ figure: 'check', amount: value, when: againstFearAndRout }] }),
  },
  {
    id: 'evasion',
    name: 'Evasion',
    summary:
      'An attacker adds only half of its spell level to OM, rounded down. The die of a Breath Weapon or a Bomb is halved, to no less than 1.',
    effects: {
      edits: [
        { tags: ['spells'], verb: 'halved by', change: (level) => level >> 1 },
        { tags: ['breath'], verb: 'halved by', change: (damage) => Math.max(1, damage >> 1) },
      ],
    },
  },
  {
    id: 'fast-healing',
    name: 'Fast Healing',
    value: { label: 'Fast healing value', least: 1, most: 999 },
    summary:
      'Regains half of its value in each Ranged and Melee phase, and all of it in each hour between battles. It is no help at 0 hp.',
    effects: ({ value }) => ({
      regainsEachHour: value,
      recover(self): void {
        if (self.standing) self.heal(Math.max(1, value >> 1), 'fast-healing');
      },
    }),
  },
  {
    id: 'ferocity',
    name: 'Ferocity',
    summary:
      'When it is defeated or routs, it stays to attack in the next Melee phase at −4 OM and −4 DV. The battle is not decided until it has gone.',
    effects: { traits: ['diesHard'], modifiers: omAndAc(-4, { when: (self) => self.state.lingers > 0 }) },
  },
  {
    ...INCORPOREAL,
    summary:
      'Magical attacks deal it half damage, and others none. It ignores Improved and Magic Armor, sand cannot hurt it, it always gets away when it withdraws, and it has Mobility.',
    effects: { ...INCORPOREAL.effects, edits: ignores('armor') },
  },
  {
    id: 'swarm',
    name: 'Swarm',
    summary:
      'Magical attacks deal it half as much again, and others half. It ignores Improved and Magic Armor and always gets away when it withdraws, but cannot harm an army that is Incorporeal or has a Significant Defense.',
    effects: {
      eludes: () => true,
      edits: ignores('armor'),
      modifiers: [
        { figure: 'takenShare', amount: (_self, foe) => (foe.is.magical ? 3 / 2 : 1 / 2) },
        { figure: 'dealtShare', amount: () => 0, when: (_self, { is }) => is.bodiless || is.shielded },
      ],
    },
  },
  {
    id: 'poison-resistance',
    name: 'Poison Resistance',
    value: { label: 'Bonus', least: 1, most: 20, usual: 2 },
    summary: 'Each die of Poison deals less, by half of its bonus.',
    effects: ({ value }) => ({
      softens: (damage, source) => (source === 'poison' ? Math.max(0, damage - (value >> 1)) : damage),
    }),
  },
  {
    id: 'rock-catching',
    name: 'Rock Catching',
    summary: 'In a Ranged phase, +1 DV; or +2 against an army with Rock Throwing or siege engines.',
    effects: {
      modifiers: [
        { figure: 'ac', amount: (_self, foe) => (foe.is.hurlsRocks || foe.engines > 0 ? 2 : 1), when: atRange },
      ],
    },
  },
];
