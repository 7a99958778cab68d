import type { WoundLines } from '../model/rule-set';
import type { Troops } from '../model/troops';
import { ruleSetFor } from '../rule-sets/rule-sets';
import { maxHpOf, ratingOf } from './sizes';

/** All that an hp bar shows. */
export interface Health {
  hp: number;
  max: number;
  lines: WoundLines;
}

export function healthOf(troops: Troops, hp = maxHpOf(troops)): Health {
  const max = maxHpOf(troops);
  return { hp, max, lines: ruleSetFor(troops).morale.woundLines(max, ratingOf(troops)) };
}
