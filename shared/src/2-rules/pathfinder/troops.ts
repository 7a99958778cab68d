import { z } from 'zod';
import type { Term } from '../../1-core/figures/figure';
import { counted } from '../../1-core/text/format';
import { entryIdField } from '../../1-core/values/entry-ids';
import { whole } from '../../1-core/values/fields';
import type { TroopRules } from '../model/rule-set';
import type { Size } from '../model/sizes';
import { commonTroopsInputSchema } from '../model/troops';
import { LADDER, ratingAt, rungOf, writeRating } from './ladder';
import { MORALE } from './morale';
import type { ArmySize } from './sizes';
import { ARMY_SIZES, SIZE_ROWS } from './sizes';

export const HIT_DICE = [6, 8, 10, 12] as const;

const difference = whole(-999, 999).optional();

export const ownTroopsSchema = z.object({
  /** One soldier's, or the mount's if that is higher. */
  cr: z
    .number('Choose a CR')
    .refine((cr) => LADDER.includes(cr), `Choose a CR of 1/8, 1/6, 1/4, 1/3, 1/2 or 1 to ${LADDER.at(-1)}`),
  hitDie: z.literal(HIT_DICE, 'Choose a d6, d8, d10 or d12'),
  /** The soldiers' speed. */
  feet: whole(0, 999),
  /** Those that it has learned. */
  tactics: z.array(entryIdField).max(20).optional(),
  /**
   * How its book departs from the formulas. Each figure is kept as a difference, so that later gear and changes of size
   * add to it. That of `rating` is in steps of the ladder.
   */
  asPrinted: z
    .object({
      rating: whole(-60, 60).optional(),
      hp: difference,
      ac: difference,
      om: difference,
      speed: difference,
      consumption: difference,
      ranged: z.boolean().optional(),
      tactics: z.array(entryIdField).max(20).optional(),
    })
    .optional(),
});

const USUAL = { hitDie: 10, feet: 30, morale: 0 } as const;

const armySchema = commonTroopsInputSchema.extend({
  ...ownTroopsSchema.shape,
  size: z.enum(ARMY_SIZES),
  hitDie: ownTroopsSchema.shape.hitDie.default(USUAL.hitDie),
  feet: ownTroopsSchema.shape.feet.default(USUAL.feet),
  morale: whole(MORALE.least, MORALE.most).default(USUAL.morale),
});
type PathfinderArmy = z.infer<typeof armySchema>;

function acrOf({ cr, size, asPrinted }: PathfinderArmy): number {
  return ratingAt(rungOf(cr) + SIZE_ROWS[size].ratingModifier + (asPrinted?.rating ?? 0));
}

/**
 * The soldiers' CR, from whichever of it and the army's ACR is known, and the `steps` for `asPrinted.rating` where
 * the two do not agree or no CR would give that ACR.
 */
export function soldiersOf(size: Size, cr?: number, acr?: number): { cr: number; steps: number } | undefined {
  if (acr === undefined) return cr === undefined ? undefined : { cr, steps: 0 };
  const rung = rungOf(acr) - SIZE_ROWS[size as ArmySize].ratingModifier;
  const soldiers = cr ?? ratingAt(Math.min(LADDER.length - 1, Math.max(0, rung)));
  return { cr: soldiers, steps: rung - rungOf(soldiers) };
}

/** In 12-mile hexes a day. */
function speedAt(feet: number): number {
  return Math.max(1, Math.floor(feet / 15));
}

function derivedHp(army: PathfinderArmy): number {
  const acr = acrOf(army);
  return acr === 0 ? 0 : Math.max(1, Math.floor((acr * (army.hitDie + 1)) / 2));
}

function maxHpOf(army: PathfinderArmy): number {
  const derived = derivedHp(army);
  return derived === 0 ? 0 : Math.max(1, derived + (army.asPrinted?.hp ?? 0));
}

/** The ladder's steps are not of one length, so they cannot be terms that add up. */
function acrTerm(army: PathfinderArmy): Term {
  const moved = (steps: number, why: string): string[] =>
    steps === 0 ? [] : [`${counted(Math.abs(steps), 'step')} ${steps < 0 ? 'down' : 'up'} ${why}`];
  const parts = [
    `CR ${writeRating(army.cr)}`,
    ...moved(SIZE_ROWS[army.size].ratingModifier, `for ${army.size}`),
    ...moved(army.asPrinted?.rating ?? 0, 'as printed'),
  ];
  return { label: parts.join(', '), amount: acrOf(army) };
}

function asPrinted(amount = 0): Term[] {
  return amount === 0 ? [] : [{ label: 'As printed', amount }];
}

export const TROOPS: TroopRules = {
  schema: armySchema,
  blank: { ...USUAL, name: '', size: 'Medium', cr: 1, alignment: 'Neutral', resources: [], abilities: [] },
  fields: [
    {
      key: 'cr',
      label: 'Soldiers’ CR',
      short: 'CR',
      options: LADDER.map((value) => ({ value, label: writeRating(value) })),
    },
    {
      key: 'hitDie',
      label: 'Hit die',
      options: HIT_DICE.map((value) => ({ value, label: `d${value}` })),
    },
    { key: 'morale', label: 'Morale', short: 'Morale' },
    { key: 'feet', label: 'Speed in feet' },
  ],
  hint: 'Cavalry take the higher CR of rider and mount, and the mount’s speed. Morale runs from −4 to +4, and a new army has 0.',
  ratingOf: acrOf,
  ratingInAHeal: Math.ceil,
  maxHpOf,
  soldiersInWords: ({ cr }: PathfinderArmy) => `CR ${writeRating(cr)}`,
  kindInWords: ({ cr, hitDie, creature = 'soldiers' }: PathfinderArmy) =>
    `CR ${writeRating(cr)} ${creature}, d${hitDie} hit die`,
  baseTerms(army: PathfinderArmy) {
    const acr = acrOf(army);
    const whole = { label: acr < 1 ? 'ACR, where a fraction counts as 0' : 'ACR', amount: Math.floor(acr) };
    const hp = derivedHp(army);
    const printed = army.asPrinted ?? {};
    return {
      rating: [acrTerm(army)],
      hp: [
        { label: `ACR ${writeRating(acr)} × the average of a d${army.hitDie}`, amount: hp },
        ...asPrinted(maxHpOf(army) - hp),
      ],
      om: [whole, ...asPrinted(printed.om)],
      ac: [{ label: 'Base DV', amount: 10 }, whole, ...asPrinted(printed.ac)],
      morale: [{ label: 'Base Morale', amount: army.morale }],
      speed: [{ label: `${army.feet} feet ÷ 15`, amount: speedAt(army.feet) }, ...asPrinted(printed.speed)],
      consumption: [{ label: 'Base', amount: Math.max(1, Math.floor(acr / 2)) }, ...asPrinted(printed.consumption)],
    };
  },
  effectsOf: ({ tactics, asPrinted }) => ({
    traits: asPrinted?.ranged ? ['ranged'] : [],
    teaches: tactics,
    drills: asPrinted?.tactics,
  }),
  scalesUpkeep: () => true,
  pricesReplacedGear: false,
  stripsTheLandFrom: 'Huge',
};
