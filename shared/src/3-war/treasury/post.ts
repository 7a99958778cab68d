import { bp } from '../../1-core/text/format';
import { MAX_BP } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import { requireInWar } from '../polity/standing';
import type { LedgerLine, Posting } from './records';

interface PostOptions extends Pick<Posting, 'upkeep'> {
  /** For a government's own Consumption, which alone can run up a debt. */
  intoDebt?: boolean;
}

/** The one way that BP move, so that a ledger always sums to its treasury. */
export function post(
  war: Draft,
  polity: Id<'polity'>,
  lines: LedgerLine[],
  { intoDebt, ...mark }: PostOptions = {},
): Posting {
  requireInWar(war, polity);
  const { name, treasury } = war.get(polity);
  const balance = treasury + sumOf(lines);
  if (balance < Math.min(0, treasury) && !intoDebt)
    refuse(`That costs ${bp(treasury - balance)}, and ${name} has ${bp(treasury)}`);
  if (balance > MAX_BP) refuse(`${name} would have ${bp(balance)}, and a treasury holds at most ${bp(MAX_BP)}`);
  war.patch(polity, { treasury: balance });
  return war.add('posting', { polity, day: war.day, ...mark, lines, balance });
}

export function sumOf(lines: readonly { amount: number }[]): number {
  return lines.reduce((sum, line) => sum + line.amount, 0);
}
