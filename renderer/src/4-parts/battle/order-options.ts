import { ruleSetInPlay } from '../../3-session/mirror/words';
import type { Option } from '../forms/options';

/** For a select of the orders that a unit can be given before a battle. */
export function orderOptions(part: 'tactic' | 'strategy'): Option[] {
  const { tactics, strategies } = ruleSetInPlay().catalogue;
  const orders = part === 'tactic' ? tactics : strategies;
  return [{ value: '', label: 'No order' }, ...orders.map(({ id, name }) => ({ value: id, label: name }))];
}
