import { signed } from '../../1-core/text/format';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Strategy } from '../model/entry';

function strategy(id: EntryId, name: string, step: number): Strategy {
  const [om, ac, damage] = [2 * step, 0 - 2 * step, 3 * step];
  const summary = step === 0 ? 'No modifiers.' : `${signed(om)} OM, ${signed(ac)} {ac} and ${signed(damage)} damage.`;
  return { id, name, step, om, ac, damage, summary };
}

export const STANDARD_STRATEGY = strategy('standard-strategy', 'Standard', 0);

export const STRATEGIES: readonly Strategy[] = [
  strategy('defensive', 'Defensive', -2),
  strategy('cautious', 'Cautious', -1),
  STANDARD_STRATEGY,
  strategy('aggressive', 'Aggressive', 1),
  strategy('reckless', 'Reckless', 2),
];
