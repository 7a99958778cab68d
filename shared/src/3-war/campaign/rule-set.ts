import type { Result } from '../../1-core/values/result';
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

/** A schema or a rule that knows of no campaign refuses with keys, which are put in words as the result leaves the rules. */
export function wordedResult<T>(war: War, result: Result<T>): Result<T> {
  return result.ok
    ? result
    : { ok: false, failure: { ...result.failure, message: inWordsOf(war, result.failure.message) } };
}
