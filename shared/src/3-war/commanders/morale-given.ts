import { type Figure, figureOf } from '../../1-core/figures/figure';
import { carriedRules } from '../../2-rules/catalogue/active-rules';
import { restingTerms } from '../../2-rules/catalogue/modifiers';
import { grievanceTerms } from '../../2-rules/figures/derivation';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import type { Commander } from '../forces/commander-records';

/** What a commander adds to any unit's Morale, before its cap. */
export function moraleGiven(war: War, leader: Commander): Figure {
  const ruleSet = ruleSetOf(war);
  const rules = carriedRules(ruleSet.troops.blank, leader, war.all('rule'));
  const terms = [
    ...ruleSet.leaders.sway.figures.flatMap((figure) => restingTerms(rules, figure)),
    ...grievanceTerms(ruleSet, { leader }),
  ];
  return figureOf(
    terms.length > 0 ? terms : ruleSet.leaders.modifiersOf(leader).map(({ label = '' }) => ({ label, amount: 0 })),
  );
}
