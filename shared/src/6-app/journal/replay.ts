import type { Id } from '../../1-core/values/ids';
import { DAYS_IN_WEEK } from '../../3-war/calendar/dates';
import { type AnyRecord, type Change, isKind, type Kind } from '../../3-war/campaign/records';
import { isPresent } from '../registry/schemas';

interface Reversible {
  change: Change;
  reverse: Change;
}

/** The close of a week, or null for the present. A week that closed before the file began stands for its opening. */
export type Moment = number | null;

/**
 * What turns the present records of one moment into those of another, earlier or later.
 * It costs the steps between the two, so a replay plays as fast in a war's tenth year as in its first.
 */
export function changeBetween(steps: readonly Reversible[], from: Moment, to: Moment): Change {
  const [start, end] = [stepsDoneAt(steps, from), stepsDoneAt(steps, to)];
  const changes =
    start <= end
      ? steps.slice(start, end).map(({ change }) => change)
      : steps
          .slice(end, start)
          .map(({ reverse }) => reverse)
          .reverse();
  const outcome = new Map<Id<Kind>, AnyRecord | null>();
  for (const { put, del } of changes) {
    for (const record of put) if (isPresent(record.id)) outcome.set(record.id, record);
    for (const id of del) if (isPresent(id)) outcome.set(id, null);
  }
  return {
    put: [...outcome.values()].filter((record) => record !== null),
    del: [...outcome.keys()].filter((id) => outcome.get(id) === null),
  };
}

function stepsDoneAt(steps: readonly Reversible[], moment: Moment): number {
  if (moment === null) return steps.length;
  const opening = (steps[0] && dayAfter(steps[0].change)) ?? 0;
  const closed = moment * DAYS_IN_WEEK;
  const index = steps.findIndex(({ change }) => (dayAfter(change) ?? opening) >= Math.max(closed, opening + 1));
  if (index < 0) return steps.length;
  // The opening is the war as it had been set up when time first moved.
  return closed <= opening ? index : index + 1;
}

const days = new WeakMap<Change, number | null>();

/** The clock's day once a change was made, if it touched the clock. */
function dayAfter(change: Change): number | null {
  if (!days.has(change)) days.set(change, change.put.find((record) => isKind(record, 'clock'))?.day ?? null);
  return days.get(change) ?? null;
}
