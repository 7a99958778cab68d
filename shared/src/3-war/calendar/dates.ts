import type { Calendar } from '../campaign/settings';
import { calendarDateOf, dayOfDate, daysInMonth, monthAfter, monthOf } from './years';

export const DAYS_IN_WEEK = 7;
export const MAX_WEEKS_AT_ONCE = 1000;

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
  return `${dayAndMonthOf(calendar, day)} ${calendarDateOf(calendar, day).year}`;
}

/** A feast of a single day goes by its name alone. */
export function dayAndMonthOf(calendar: Calendar, day: number): string {
  const date = calendarDateOf(calendar, day);
  const { name, outside } = monthOf(calendar, date);
  return outside && daysInMonth(calendar, date) === 1 ? name : `${date.day} ${name}`;
}

/** How many days must pass, this one among them, for a month to end. */
export function daysToMonthEnd(calendar: Calendar, day: number): number {
  let date = calendarDateOf(calendar, day);
  while (monthOf(calendar, date).outside) date = monthAfter(calendar, date);
  return dayOfDate(calendar, { ...date, day: daysInMonth(calendar, date) }) - day + 1;
}

export function endsAMonth(calendar: Calendar, week: number): boolean {
  return daysToMonthEnd(calendar, lastDayOf(week - 1) + 1) <= DAYS_IN_WEEK;
}
