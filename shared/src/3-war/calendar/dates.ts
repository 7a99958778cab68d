import type { Calendar } from '../campaign/settings';

export const DAYS_IN_WEEK = 7;
export const MAX_WEEKS_AT_ONCE = 1000;

const MONTHS = 'Deepwinter Thaw Seedtime Rains Blossom Highsun Haymonth Harvest Vintage Leaffall Frost Longnight';

export const DEFAULT_CALENDAR: Calendar = {
  months: MONTHS.split(' ').map((name) => ({ name, days: 30 })),
  start: { year: 1000, month: 3, day: 1 },
};

/** The week in which a day falls; the first is week 1. */
export function weekOf(day: number): number {
  return weeksClosedBy(day) + 1;
}

export function weeksClosedBy(day: number): number {
  return Math.floor(day / DAYS_IN_WEEK);
}

/** The day on which a week's Upkeep falls. */
export function lastDayOf(week: number): number {
  return week * DAYS_IN_WEEK - 1;
}

/** How many days must pass, this one among them, for its week to close. */
export function daysToUpkeep(day: number): number {
  return DAYS_IN_WEEK - (day % DAYS_IN_WEEK);
}

/** A day of the war by the GM's calendar, such as "14 Thaw 1203". */
export function dateOf(calendar: Calendar, day: number): string {
  return partsOf(calendar, day).slice(0, 3).join(' ');
}

export function dayAndMonthOf(calendar: Calendar, day: number): string {
  return partsOf(calendar, day).slice(0, 2).join(' ');
}

/** How many days must pass, this one among them, for its month to end. */
export function daysToMonthEnd(calendar: Calendar, day: number): number {
  const [date, , , length] = partsOf(calendar, day);
  return length - date + 1;
}

function partsOf(
  { months, start }: Calendar,
  day: number,
): [day: number, month: string, year: number, daysInMonth: number] {
  const daysIn = (some: Calendar['months']): number => some.reduce((sum, month) => sum + month.days, 0);
  const sinceNewYear = daysIn(months.slice(0, start.month - 1)) + start.day - 1 + day;
  const year = start.year + Math.floor(sinceNewYear / daysIn(months));
  let left = sinceNewYear % daysIn(months);
  for (const month of months) {
    if (left < month.days) return [left + 1, month.name, year, month.days];
    left -= month.days;
  }
  throw new Error('A calendar needs a month');
}
