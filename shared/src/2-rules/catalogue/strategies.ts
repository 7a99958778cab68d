import { signed } from '../../1-core/text/format';
import type { Strategy } from './entry';

function strategy(name: string, step: number): Strategy {
  const [om, ac, damage] = [2 * step, 0 - 2 * step, 3 * step];
  const summary = step === 0 ? 'No modifiers.' : `${signed(om)} OM, ${signed(ac)} AC and ${signed(damage)} damage.`;
  return { name, step, om, ac, damage, summary };
}

export const STANDARD_STRATEGY = strategy('Standard', 0);

export const STRATEGIES: readonly Strategy[] = [
  strategy('Defensive', -2),
  strategy('Cautious', -1),
  STANDARD_STRATEGY,
  strategy('Aggressive', 1),
  strategy('Reckless', 2),
];
