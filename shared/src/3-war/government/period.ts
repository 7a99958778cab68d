import type { Id } from '../../1-core/values/ids';
import { daysToMonthEnd, daysToUpkeep } from '../calendar/dates';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { reputeOf } from './repute';
import { byKey } from './scores';
import { requireSheet } from './sheet';
import { turnLengthOf } from './turn-length';
import { findTurn, HEADLINES, type Headlines, type Turn } from './turn-records';

/** The last day of the week or month in which a day falls. */
export function turnEndFrom(war: War, day: number): number {
  return day - 1 + (turnLengthOf(war) === 'week' ? daysToUpkeep(day) : daysToMonthEnd(war.settings.calendar, day));
}

export function closingDay(war: War, { from }: Turn): number {
  return turnEndFrom(war, Math.max(from, war.day));
}

export function headlinesOf(war: War, polity: Id<'polity'>): Headlines {
  const sheet = requireSheet(war, polity);
  const figures = { ...sheet, ...reputeOf(war, sheet) };
  return byKey(HEADLINES, (each) => (each === 'treasury' ? war.get(polity).treasury : figures[each].value));
}

export function openTurn(
  war: Draft,
  polity: Id<'polity'>,
  number: number,
  from: number,
  opening = headlinesOf(war, polity),
): void {
  const id = findTurn(war, polity)?.id ?? war.newId('turn');
  war.put({
    id,
    polity,
    number,
    from,
    step: 'stability',
    opening,
    made: {},
    built: [],
    unrest: [],
    log: [],
  } satisfies Turn);
}
