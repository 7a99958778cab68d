import { counted } from '../../1-core/text/format';
import type { BattleResult } from '../../2-rules/engine/state';
import { otherSide } from './naming';

const DRAWS = { fought: 'A draw', surrender: 'A draw', truce: 'A truce', stalemate: 'A stalemate' };

/** How a battle ended, such as "Victory for Aldmark after 3 rounds". */
export function verdictOf(
  { winner, ending, rounds }: BattleResult & { rounds: number },
  sides: readonly [{ name: string }, { name: string }],
): string {
  const when = `after ${counted(rounds, 'round')}`;
  if (winner === null) return `${DRAWS[ending]} ${when}`;
  const how = ending === 'surrender' ? `, by the surrender of ${sides[otherSide(winner)].name}` : '';
  return `Victory for ${sides[winner].name}${how} ${when}`;
}
