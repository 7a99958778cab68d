import { STRATEGIES } from '@warledger/shared/2-rules/entries/strategies';
import { TACTICS } from '@warledger/shared/2-rules/mass-combat/tactics';
import type { Listed } from '@warledger/shared/2-rules/model/lookup';
import type { Option } from '../forms/options';

function options(list: readonly Listed[]): Option[] {
  return [{ value: '', label: 'No order' }, ...list.map(({ id, name }) => ({ value: id, label: name }))];
}

/** For a select of the orders that a unit can be given before a battle. */
export const ORDER_OPTIONS = { tactic: options(TACTICS), strategy: options(STRATEGIES) };
