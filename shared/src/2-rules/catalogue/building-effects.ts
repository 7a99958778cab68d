import { z } from 'zod';
import { entryIdField } from '../../1-core/values/entry-ids';
import { whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { sparse } from '../../1-core/values/sparse';

/** A standard building, or the record of one of the GM's own. */
export const buildingKeySchema = z.union([idOf('building'), entryIdField]);
export type BuildingKey = z.infer<typeof buildingKeySchema>;

export const ITEM_GRADES = ['minor', 'medium', 'major'] as const;
export type ItemGrade = (typeof ITEM_GRADES)[number];

const score = whole(-99, 99).default(0);
const tally = whole(0, 99).default(0);
const flag = z.boolean().default(false);
const buildings = z.array(buildingKeySchema).max(100).default([]);

/** All that a building means to a governed polity. The rules read these, and name no building. */
export const BUILDING_EFFECTS = sparse({
  lots: whole(0, 36).default(1),
  /** It needs no lot of its own while it has one of these to stand with. */
  sharesLotWith: buildings,
  sharesAnyLot: flag,

  economy: score,
  loyalty: score,
  stability: score,
  consumption: score,
  fame: score,
  infamy: score,
  /** Applied when it is built. */
  unrest: score,
  /** Only a settlement's first changes Unrest. */
  unrestOnce: flag,

  corruption: score,
  crime: score,
  law: score,
  lore: score,
  productivity: score,
  society: score,
  /** In gp. */
  baseValue: whole(0, 1_000_000).default(0),
  minor: tally,
  medium: tally,
  major: tally,
  /** What its magic item slots can hold. Empty for anything. */
  itemKinds: z.string().max(200).default(''),

  /** It halves the price of the next one of each of these in its settlement. */
  discounts: buildings,
  upgradesFrom: buildings,

  /** One to each of these. A district has four sides. */
  limit: z.enum(['none', 'settlement', 'district', 'side']).default('none'),
  /** How many Houses it needs to itself, and what else will do for one. */
  houses: tally,
  orHomes: buildings,
  needsOneOf: buildings,
  needsWater: flag,
  /** It needs a building that has a medium magic item slot. */
  needsMediumSlot: flag,

  isHouse: flag,
  /** The first home of a turn is outside the limit on new buildings. */
  isHome: flag,
  givesWater: flag,
  /** It is outside the limit on new buildings in a turn in which one of these has been built. */
  builtWith: buildings,

  halvesPromotion: flag,
  halvesTaxation: flag,
  /** Added to the Economy and the BP of one connected Mine. */
  mineBonus: tally,
  /** Added to what each Farm in its hex, or the next, takes off Consumption. */
  farmBonus: tally,
  /** The BP of surplus food that it can keep. */
  foodStore: tally,
  /** Added to Stability against a plague. */
  plagueBonus: tally,
  /** Adds a quarter of the CR of its greatest creature to Loyalty. */
  keepsCreatures: flag,
  /** What is left to the GM. */
  note: z.string().max(500).default(''),
});

export type BuildingEffects = ReturnType<typeof BUILDING_EFFECTS.fill>;

/** The effects that name other buildings. */
export const BUILDING_LISTS = [
  'sharesLotWith',
  'discounts',
  'upgradesFrom',
  'orHomes',
  'needsOneOf',
  'builtWith',
] as const satisfies (keyof BuildingEffects)[];
