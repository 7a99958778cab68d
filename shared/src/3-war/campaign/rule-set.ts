import type { RuleSet } from '../../2-rules/model/rule-set';
import { ruleSetIn } from '../../2-rules/rule-sets/rule-sets';
import type { War } from './war';

/** The game that a campaign plays. It is chosen when the campaign begins, and never changes. */
export function ruleSetOf(war: War): RuleSet {
  return ruleSetIn(war.settings);
}
