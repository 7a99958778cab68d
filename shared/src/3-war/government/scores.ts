import { ATTRIBUTE_NAMES } from '../polity/checks';
import { ATTRIBUTES, type Attribute } from '../polity/records';

/** What a settlement is like, for the skill checks made in it. */
export const MODIFIERS = ['corruption', 'crime', 'law', 'lore', 'productivity', 'society'] as const;
export type TownModifier = (typeof MODIFIERS)[number];

export const RENOWNS = ['fame', 'infamy'] as const;
export type Renown = (typeof RENOWNS)[number];

/** The bonus on an attribute's checks that is no part of the attribute. */
export const CHECK_BONUS = {
  economy: 'economyChecks',
  loyalty: 'loyaltyChecks',
  stability: 'stabilityChecks',
} as const satisfies Record<Attribute, string>;

/** All that a named term can change. */
export const SCORES = [
  ...ATTRIBUTES,
  ...Object.values(CHECK_BONUS),
  'eventChecks',
  'controlDc',
  'consumption',
  'consumptionPercent',
  'revenue',
  ...RENOWNS,
  ...MODIFIERS,
] as const;
export type Score = (typeof SCORES)[number];

export const SCORE_NAMES: Record<Score, string> = {
  ...ATTRIBUTE_NAMES,
  economyChecks: 'Economy checks',
  loyaltyChecks: 'Loyalty checks',
  stabilityChecks: 'Stability checks',
  eventChecks: 'Continuous event checks',
  controlDc: 'Control DC',
  consumption: 'Consumption',
  consumptionPercent: 'Consumption, in percent',
  revenue: 'BP with the taxes',
  fame: 'Fame',
  infamy: 'Infamy',
  corruption: 'Corruption',
  crime: 'Crime',
  law: 'Law',
  lore: 'Lore',
  productivity: 'Productivity',
  society: 'Society',
};

/** An object with a value for each key. */
export function byKey<Key extends string, Value>(
  keys: readonly Key[],
  valueFor: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;
}
