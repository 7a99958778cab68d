import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import type { Draft } from '../campaign/draft';

/** Carries an edit to each battle that has begun, since that holds a copy of the rule. */
export function followRule(war: Draft, rule: CustomRule): void {
  for (const battle of war.all('battle')) {
    if (battle.status === 'planned') continue;
    const custom = battle.setup.custom.map((held) => (held.id === rule.id ? rule : held));
    war.put({ ...battle, setup: { ...battle.setup, custom } });
  }
}
