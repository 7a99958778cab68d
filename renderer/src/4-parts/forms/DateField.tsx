import { Group, NativeSelect } from '@mantine/core';
import {
  type CalendarDate,
  calendarDateOf,
  dayOfDate,
  daysInMonth,
  monthAfter,
  monthOf,
} from '@warledger/shared/3-war/calendar/years';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { NumberField } from './fields';
import { useField } from './form-context';

/** Later dates are reached by typing the number of days. */
const MONTHS_OFFERED = 36;

/** A day of the war, chosen from the calendar or typed as so many days from today. Its value is the day's number. */
export function DateField({ path, label }: { path: string; label: string }): ReactNode {
  const { day: today, settings } = useWar();
  const { calendar } = settings;
  // What cannot be read as a number stays as typed, for the schema to refuse.
  const { value, onChange } = useField<number | string>(path);
  const date = calendarDateOf(calendar, Number.isSafeInteger(value) ? Number(value) : today);
  const choose = (month: CalendarDate, day: number): void =>
    onChange(dayOfDate(calendar, { ...month, day: Math.min(day, daysInMonth(calendar, month)) }));

  const months = [calendarDateOf(calendar, today)];
  while (months.length < MONTHS_OFFERED) months.push(monthAfter(calendar, months.at(-1) as CalendarDate));
  if (!months.some((month) => keyOf(month) === keyOf(date))) months.push(date);
  return (
    <Group role="group" aria-label={label} gap="xs" align="start" wrap="nowrap" flex={1}>
      <NativeSelect
        label={label}
        data={Array.from({ length: daysInMonth(calendar, date) }, (_, place) => String(place + 1))}
        value={date.day}
        onChange={({ currentTarget }) => choose(date, Number(currentTarget.value))}
      />
      <NativeSelect
        label="Of the month"
        flex={1}
        data={months.map((month) => ({ value: keyOf(month), label: `${monthOf(calendar, month).name} ${month.year}` }))}
        value={keyOf(date)}
        onChange={({ currentTarget }) => choose(months[currentTarget.selectedIndex] ?? date, date.day)}
      />
      <NumberField
        path={path}
        label="Days from today"
        w={130}
        value={typeof value === 'number' ? value - today : value}
        onChange={(days) => onChange(typeof days === 'number' ? today + days : days)}
      />
    </Group>
  );
}

function keyOf({ year, month }: CalendarDate): string {
  return `${year} ${month}`;
}
