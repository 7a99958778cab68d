import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import { type TurnLine, type TurnPhase, turnOf } from './turn-records';

/** Keeps a turn's record within bounds, however much is done in it. */
const MOST_LINES = 500;

export function writeInTurn(war: Draft, polity: Id<'polity'>, lines: readonly TurnLine[]): void {
  const { id, log } = turnOf(war, polity);
  if (lines.length > 0) war.patch(id, { log: [...log, ...lines].slice(-MOST_LINES) });
}

/** Tells of something that the leaders did, in the chronicle and in the turn's report. */
export function tell(
  war: Draft,
  polity: Id<'polity'>,
  phase: TurnPhase,
  ...sentences: (string | false | null | undefined)[]
): void {
  const text = sentences.filter(Boolean).join(' ');
  war.chronicle('realm', text, [polity]);
  writeInTurn(war, polity, [{ phase, text }]);
}
