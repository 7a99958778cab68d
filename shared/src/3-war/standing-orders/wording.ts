import { listed } from '../../1-core/text/format';
import type { War } from '../campaign/war';
import { spotName } from '../realm/spots';
import type { StandingOrder } from './records';

/** With no full stop. */
export function orderInWords(war: War, order: StandingOrder): string {
  if (order.kind === 'hold') return 'Hold this ground';
  if (order.kind === 'fallBack') return `Fall back if the chance of victory is below ${order.below}%`;
  const goals = order.goals.map((goal) => spotName(war, goal));
  return order.kind === 'march' ? `March to ${goals.join(', then ')}` : `Patrol ${listed([...new Set(goals)])}`;
}
