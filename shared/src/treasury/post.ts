import type { Draft } from '../campaign/draft';
import type { Id } from '../campaign/ids';
import { refuse } from '../campaign/result';
import { bp } from '../figures/format';
import type { LedgerLine, Posting } from './records';

/** The one way that BP move, so that a ledger always sums to its treasury. */
export function post(war: Draft, polity: Id<'polity'>, lines: LedgerLine[]): Posting {
  const { name, treasury } = war.get(polity);
  const balance = lines.reduce((sum, line) => sum + line.amount, treasury);
  if (balance < 0) refuse(`That costs ${bp(treasury - balance)}, and ${name} has ${bp(treasury)}`);
  war.patch(polity, { treasury: balance });
  return war.add('posting', { polity, day: war.day, lines, balance });
}
