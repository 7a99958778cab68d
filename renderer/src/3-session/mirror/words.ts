import type { RuleSet } from '@warledger/shared/2-rules/model/rule-set';
import { inWords } from '@warledger/shared/2-rules/model/words';
import { USUAL_RULE_SET } from '@warledger/shared/2-rules/rule-sets/rule-sets';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import { useSession } from './session';

// None is a hook: a campaign never changes its rule set, and opening another campaign redraws every screen.

/** That of the open campaign. */
export function ruleSetInPlay(): RuleSet {
  const { file, war } = useSession.getState();
  return file ? ruleSetOf(war) : USUAL_RULE_SET;
}

/** Text with keys such as `{a unit}` or `{ac}`, in the open campaign's words. Call it while drawing, never on import. */
export function say(text: string): string {
  return inWords(ruleSetInPlay().words, text);
}

/** The same for a heading that is made on import, such as a column's. */
export function Said({ text }: { text: string }): string {
  return say(text);
}
