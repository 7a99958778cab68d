import type { War } from '../../campaign/war';
import { type Effect, type EffectKind, hasRange } from '../rule';
import type { EffectRule } from './effect';
import { ON_LAND } from './on-land';
import { ON_POLITY } from './on-polity';
import { ON_SETTLEMENT } from './on-settlement';
import { WISHES } from './wishes';

export const EFFECT_GROUPS = {
  'The {polity}': ON_POLITY,
  'A settlement': ON_SETTLEMENT,
  'The land': ON_LAND,
  'Something to be done by the next turn': WISHES,
};

export const EFFECTS: Record<EffectKind, EffectRule> = { ...ON_POLITY, ...ON_SETTLEMENT, ...ON_LAND, ...WISHES };

/** As sentences. Once the event's d% has been rolled, the ranges are not worth telling. */
export function effectsInWords(war: War, effects: readonly Effect[], ranges = true): string {
  const sentences = effects.map((effect) => {
    const { name, words } = EFFECTS[effect.kind];
    return `${words?.(effect, war) ?? name}${ranges && hasRange(effect) ? ` (d% ${effect.from} to ${effect.to})` : ''}.`;
  });
  return sentences.join(' ');
}
