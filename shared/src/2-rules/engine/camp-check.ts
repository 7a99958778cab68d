import type { Dice } from '../../1-core/dice/dice';
import { rollLogged } from '../../1-core/figures/logged-roll';
import { plain, signed } from '../../1-core/text/format';
import { ruleSetFor } from '../rule-sets/rule-sets';
import { Field } from './field';
import type { Fighter } from './fighter';
import { moraleChance, passes } from './morale';
import type { BattleUnit, Setup } from './state';
import { checkTotalOf } from './sums';

/** A Morale check that a unit makes between battles. */
export interface CampCheck {
  /** Higher is better, even where the chance has reached 0 or 1. */
  score: number;
  chance: number;
  /** `sum` is the arithmetic, for the chronicle. */
  roll(dice: Dice, label: string): { passed: boolean; sum: string };
}

/** It is worked out on an empty field, so that wounds, alignment and boons count as they do in battle. */
export function campCheck(unit: BattleUnit, { rules, custom }: Pick<Setup, 'rules' | 'custom'>): CampCheck {
  const ruleSet = ruleSetFor(unit);
  const side = { name: unit.name, conditions: [] };
  const field = new Field({
    setup: { ruleSet: ruleSet.id, rules, custom, conditions: [], sides: [side, side], units: [unit] },
    progress: { round: 1, phase: 'tactics', sides: [{}, {}], units: [{ hp: unit.hp ?? 1 }] },
  });
  const self = field.fighters[0] as Fighter;
  const score = checkTotalOf(self, 'resist', null);
  const dc = ruleSet.morale.dcOf('resist', undefined);
  return {
    score,
    chance: moraleChance(self, 'resist'),
    roll(dice, label) {
      const { count, sides } = ruleSet.morale.dice(rules);
      const { rolled, typed } = rollLogged(dice, count, sides, label);
      const against = dc === null ? `, needing ${plain(score)} or less` : ` ${signed(score)}, against DC ${dc}`;
      return { passed: passes(rolled, score, dc), sum: `rolled ${rolled}${typed ? ' (typed)' : ''}${against}` };
    },
  };
}
