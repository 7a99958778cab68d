import { DAYS_IN_WEEK, dateOf } from '../../3-war/calendar/dates';
import type { Calendar } from '../../3-war/campaign/settings';

/** Whole weeks, both ends included. */
export interface WeekSpan {
  fromWeek: number;
  toWeek: number;
}

export function firstDayOf(week: number): number {
  return (week - 1) * DAYS_IN_WEEK;
}

export function isWithin({ fromWeek = 1, toWeek = Number.POSITIVE_INFINITY }: Partial<WeekSpan>, day: number): boolean {
  return day >= firstDayOf(fromWeek) && day < firstDayOf(toWeek + 1);
}

export function weeksOf({ fromWeek, toWeek }: WeekSpan): string {
  return fromWeek === toWeek ? `Week ${fromWeek}` : `Weeks ${fromWeek} to ${toWeek}`;
}

export function datesOf(calendar: Calendar, { fromWeek, toWeek }: WeekSpan): string {
  return `${dateOf(calendar, firstDayOf(fromWeek))} to ${dateOf(calendar, firstDayOf(toWeek + 1) - 1)}`;
}
