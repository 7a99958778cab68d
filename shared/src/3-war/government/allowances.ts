import { counted, plain } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import type { Sheet } from './sheet';
import { NO_LIMIT } from './tables';
import { type Allowance, turnOf } from './turn-records';

export function madeThisTurn(war: War, polity: Id<'polity'>, allowance: Allowance): number {
  return turnOf(war, polity).made[allowance] ?? 0;
}

/** Gives the count so far in this turn. */
export function spendAllowance(war: Draft, polity: Id<'polity'>, allowance: Allowance, count = 1): number {
  const { id, made } = turnOf(war, polity);
  const total = (made[allowance] ?? 0) + count;
  war.patch(id, { made: { ...made, [allowance]: total } });
  return total;
}

const LIMITED = {
  claims: 'hex claim',
  improvements: 'terrain improvement',
  settlements: 'new settlement',
  buildings: 'new building',
};

/** `sheet` is from before the order, since a claim can raise the Size that sets the limit. */
export function limitCautions(
  war: War,
  { name, size, limits, government }: Sheet,
  allowance: keyof typeof LIMITED,
): string[] {
  const made = madeThisTurn(war, government.polity, allowance);
  if (made <= limits[allowance] || limits[allowance] === NO_LIMIT) return [];
  return [
    `At Size ${plain(size.value)}, ${name} is allowed ${counted(limits[allowance], LIMITED[allowance])} a turn, and this makes ${plain(made)}.`,
  ];
}
