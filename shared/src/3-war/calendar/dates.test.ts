import fc from 'fast-check';
import { expect, it } from 'vitest';
import { perform } from '../../6-app/registry/perform';
import { TestWar } from '../../testing/test-war';
import { dateOf, daysToMonthEnd } from './dates';
import { CALENDAR_PRESETS } from './presets';
import { calendarDateOf, dayOfDate } from './years';

const preset = (name, start = undefined) => {
  const { calendar } = CALENDAR_PRESETS.find((each) => each.name === name);
  return { ...calendar, start: start ?? calendar.start };
};
const datesFrom = (calendar, count) => Array.from({ length: count }, (_, day) => dateOf(calendar, day));

it('agrees with JavaScript on every Gregorian date, before the year 0 too', () => {
  const calendar = preset('Gregorian');
  const agrees = fc.property(fc.integer({ min: -800_000, max: 800_000 }), (day) => {
    const date = new Date(Date.UTC(1600, 2, 1 + day));
    const expected = { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
    expect(calendarDateOf(calendar, day)).toEqual(expected);
    expect(dayOfDate(calendar, expected)).toBe(day);
  });
  fc.assert(agrees, { seed: 1, numRuns: 2000 });
});

it.each([
  ['Gregorian', 365],
  ['Golarion', 365],
  ['Harptos', 365],
  ['Greyhawk', 364],
])('gives a common year of %s %i days', (name, days) => {
  expect(dayOfDate(preset(name, { year: 1001, month: 1, day: 1 }), { year: 1002, month: 1, day: 1 })).toBe(days);
});

it('has Shieldmeet only in a leap year, and names a feast of one day without a number', () => {
  const from = (year) => datesFrom(preset('Harptos', { year, month: 9, day: 30 }), 3);
  expect(from(1372)).toEqual(['30 Flamerule 1372', 'Midsummer 1372', 'Shieldmeet 1372']);
  expect(from(1373)).toEqual(['30 Flamerule 1373', 'Midsummer 1373', '1 Eleasis 1373']);
});

it('ends no month with a feast, whose days count toward the next', () => {
  const calendar = preset('Greyhawk', { year: 576, month: 16, day: 28 });
  expect(datesFrom(calendar, 2)).toEqual(['28 Sunsebb 576', '1 Needfest 577']);
  expect([0, 1].map((day) => daysToMonthEnd(calendar, day))).toEqual([1, 7 + 28]);
});

it.each([
  [{ start: { year: 1700, month: 2, day: 29 } }, 'February has 28 days in 1700'],
  [{ leapYears: undefined }, 'Say which years give February its leap day'],
  [{ months: [{ name: 'Yule', days: 3, outside: true }] }, 'A year needs a month'],
])('refuses a calendar with %j', (change, cause) => {
  expect(perform(new TestWar().war, 'calendar.set', { ...preset('Gregorian'), ...change }).failure.message).toContain(
    cause,
  );
});
