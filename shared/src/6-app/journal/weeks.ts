import { refuse } from '../../1-core/values/result';
import { weeksClosedBy } from '../../3-war/calendar/dates';
import { Campaign } from '../../3-war/campaign/campaign';
import { type AnyRecord, type Change, isKind } from '../../3-war/campaign/records';
import type { War } from '../../3-war/campaign/war';
import type { PlayedAction } from '../registry/playthrough';
import { isPresent, PRESENT_KINDS } from '../registry/schemas';

export function presentRecords(war: War): AnyRecord[] {
  return PRESENT_KINDS.flatMap((kind): readonly AnyRecord[] => war.all(kind));
}

/** How many weeks had closed once a change was made, if it touched the clock. */
export function weeksClosedAfter({ put }: Change): number | undefined {
  const clock = put.find((record) => isKind(record, 'clock'));
  return clock && weeksClosedBy(clock.day);
}

/** The steps up to and including the one that closed a week. */
export function stepsThrough(steps: readonly PlayedAction[], week: number): PlayedAction[] {
  const { volume } = steps[0]?.change.put.find((record) => isKind(record, 'settings')) ?? {};
  if (volume && week <= weeksClosedBy(volume.day)) {
    refuse(
      `Week ${week} closed before volume ${volume.number} began. Open an earlier volume from the library.`,
      'week',
    );
  }
  const closed = steps.map(({ change }) => weeksClosedAfter(change) ?? 0);
  const index = closed.findIndex((weeks) => weeks >= week);
  if (index < 0) refuse(`Week ${week} has not closed yet`, 'week');
  if (closed[index] !== week) {
    refuse(`Week ${week} passed in one step with the weeks up to ${closed[index]}. Choose that week instead.`, 'week');
  }
  return steps.slice(0, index + 1);
}

/** The present records as they stood when a week closed. */
export function presentAt(steps: readonly PlayedAction[], week: number): AnyRecord[] {
  const war = new Campaign();
  for (const { change } of stepsThrough(steps, week)) {
    war.apply({ put: change.put.filter(({ id }) => isPresent(id)), del: change.del });
  }
  return presentRecords(war);
}
