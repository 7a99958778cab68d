import { z } from 'zod';
import type { Term } from '../../1-core/figures/figure';
import { plain } from '../../1-core/text/format';
import { whole } from '../../1-core/values/fields';
import type { TroopRules } from '../model/rule-set';
import type { Alignment } from '../model/troops';
import { commonTroopsInputSchema } from '../model/troops';
import { alignmentEffects, MAX_MORALE, SUGGESTED_MORALE } from './morale';
import { NUMERALS, SIZE_ROWS } from './sizes';

export const ownTroopsSchema = z.object({
  /** The soldiers' own HD or level; 0 for less than one. */
  hd: whole(0, 100),
  ac: whole(0, 100),
  move: whole(0, 999),
});

export const TROOP_DEFAULTS = {
  morale: 12,
  move: 12,
  alignment: 'Neutral',
  resources: [],
  abilities: [],
} satisfies Record<string, number | Alignment | never[]>;

const schema = commonTroopsInputSchema.extend({
  ...ownTroopsSchema.shape,
  size: z.enum(NUMERALS),
  morale: whole(0, MAX_MORALE).default(TROOP_DEFAULTS.morale),
  move: ownTroopsSchema.shape.move.default(TROOP_DEFAULTS.move),
});
type MassCombatTroops = z.infer<typeof schema>;

const MORALE_GUIDE = SUGGESTED_MORALE.map(({ name, morale }) => `${name.toLowerCase()} ${morale}`).join(', ');

/** ½ where the sum is 0, and 0 for a unit that is not viable. */
function unitHdOf({ size, hd }: Pick<MassCombatTroops, 'size' | 'hd'>): number {
  const sum = hd + SIZE_ROWS[size].ratingModifier;
  return sum === 0 ? 0.5 : Math.max(0, sum);
}

function unitHdTerms({ size, hd }: MassCombatTroops): Term[] {
  const { label, ratingModifier } = SIZE_ROWS[size];
  const terms = [
    { label: 'Soldiers’ HD', amount: hd },
    { label, amount: ratingModifier },
  ];
  const sum = hd + ratingModifier;
  if (sum > 0) return terms;
  return [...terms, sum === 0 ? { label: '0 counts as ½', amount: 0.5 } : { label: 'Not viable', amount: -sum }];
}

export const TROOPS: TroopRules = {
  schema,
  blank: { ...TROOP_DEFAULTS, name: '', size: 'III', hd: 1, ac: 12 },
  throwaway: { hd: 2 },
  fields: [
    { key: 'hd', label: 'Soldiers’ HD', short: 'HD' },
    { key: 'ac', label: 'AC', short: 'AC' },
    { key: 'morale', label: 'Morale', short: 'Morale' },
    { key: 'move', label: 'Move' },
  ],
  hint: `HD 0 is less than one. AC ascends from 10. A human moves 12; riders use the mount’s move. Morale: ${MORALE_GUIDE}.`,
  ratingOf: (troops: MassCombatTroops) => unitHdOf(troops),
  ratingInAHeal: (rating) => rating,
  maxHpOf: (troops: MassCombatTroops) => 4 * unitHdOf(troops),
  soldiersInWords: ({ hd }) => `${hd} HD`,
  kindInWords: ({ hd, creature = 'soldiers' }) => `${hd || 'Under 1'} HD ${creature}`,
  baseTerms(troops: MassCombatTroops) {
    const unitHd = unitHdOf(troops);
    return {
      rating: unitHdTerms(troops),
      hp: [{ label: `4 × Unit HD ${plain(unitHd)}`, amount: 4 * unitHd }],
      om: [{ label: 'Unit HD', amount: Math.floor(unitHd) }],
      ac: [{ label: 'Base AC', amount: troops.ac }],
      morale: [{ label: 'Base Morale', amount: troops.morale }],
      speed: [{ label: `Move ${troops.move} ÷ 3`, amount: Math.floor(troops.move / 3) }],
      consumption: [{ label: 'Base', amount: Math.max(1, Math.floor(unitHd / 2)) }],
    };
  },
  effectsOf: ({ alignment }) => alignmentEffects(alignment),
  scalesUpkeep: ({ resourceUpkeep }) => resourceUpkeep === 'scaled',
  pricesReplacedGear: true,
  stripsTheLandFrom: 'VII',
};
