import type { Calendar, Month } from '../campaign/settings';

/** `month` and `day` count from 1, and a feast between the months counts as one of them. */
export type CalendarDate = Calendar['start'];
type MonthOfYear = Omit<CalendarDate, 'day'>;

export function monthOf({ months }: Calendar, { month }: MonthOfYear): Month {
  return months[month - 1] as Month;
}

export function daysInMonth(calendar: Calendar, when: MonthOfYear): number {
  const { days, leap } = monthOf(calendar, when);
  return days + (leap ? leapYearsBefore(calendar, when.year + 1) - leapYearsBefore(calendar, when.year) : 0);
}

/** The first day of the next month that has any. */
export function monthAfter(calendar: Calendar, { year, month }: MonthOfYear): CalendarDate {
  const next = month < calendar.months.length ? { year, month: month + 1 } : { year: year + 1, month: 1 };
  return daysInMonth(calendar, next) > 0 ? { ...next, day: 1 } : monthAfter(calendar, next);
}

/** The day of the war on which a date falls. It is negative before the war. */
export function dayOfDate(calendar: Calendar, date: CalendarDate): number {
  return daysBefore(calendar, date) - daysBefore(calendar, calendar.start);
}

export function calendarDateOf(calendar: Calendar, day: number): CalendarDate {
  const elapsed = daysBefore(calendar, calendar.start) + day;
  // 400 years hold a whole Gregorian cycle, so their average finds the year or one near it.
  let year = Math.floor((elapsed * 400) / daysBeforeYear(calendar, 400));
  while (daysBeforeYear(calendar, year) > elapsed) year--;
  while (daysBeforeYear(calendar, year + 1) <= elapsed) year++;
  let left = elapsed - daysBeforeYear(calendar, year);
  let month = 1;
  for (; left >= daysInMonth(calendar, { year, month }); month++) left -= daysInMonth(calendar, { year, month });
  return { year, month, day: left + 1 };
}

/** Counted from the first day of the year 0. */
function daysBefore(calendar: Calendar, { year, month, day }: CalendarDate): number {
  let days = daysBeforeYear(calendar, year) + day - 1;
  for (let earlier = 1; earlier < month; earlier++) days += daysInMonth(calendar, { year, month: earlier });
  return days;
}

function daysBeforeYear(calendar: Calendar, year: number): number {
  const leapYears = leapYearsBefore(calendar, year);
  return calendar.months.reduce((sum, { days, leap }) => sum + days * year + (leap ? leapYears : 0), 0);
}

function leapYearsBefore({ leapYears }: Calendar, year: number): number {
  if (leapYears === 'gregorian') return Math.ceil(year / 4) - Math.ceil(year / 100) + Math.ceil(year / 400);
  return leapYears ? Math.ceil(year / leapYears) : 0;
}
