import type { RuleSet } from '../../2-rules/model/rule-set';
import { inWords } from '../../2-rules/model/words';
import { ruleSetIn } from '../../2-rules/rule-sets/rule-sets';
import type { War } from './war';

/** The game that a campaign plays. It is chosen when the campaign begins, and never changes. */
export function ruleSetOf(war: War): RuleSet {
  return ruleSetIn(war.settings);
}

/** Text with keys such as `{a unit}` or `{ac}`, in the words of the campaign's game. */
export function inWordsOf(war: War, text: string): string {
  return inWords(ruleSetOf(war).words, text);
}
