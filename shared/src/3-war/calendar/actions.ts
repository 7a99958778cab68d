import { counted } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import { type Calendar, calendarSchema, SETTINGS } from '../campaign/settings';
import { daysInMonth } from './years';

export const calendarActions = {
  'calendar.set': action(calendarSchema, (war, calendar) => {
    checkCalendar(calendar);
    war.patch<'settings'>(SETTINGS, { calendar });
    return 'Change the calendar';
  }),
};

function checkCalendar(calendar: Calendar): void {
  const { months, start, leapYears } = calendar;
  const empty = months.findIndex(({ days, leap }) => days === 0 && !leap);
  if (empty >= 0) refuse(`Give ${months[empty]?.name} a day, or the leap day`, `months.${empty}.days`);
  const leaping = months.find(({ leap }) => leap);
  if (leaping && !leapYears) refuse(`Say which years give ${leaping.name} its leap day`, 'leapYears');
  if (leapYears && !leaping) refuse('Tick the month that gains the leap day', 'leapYears');
  const month = months[start.month - 1] ?? refuse(`The year has ${counted(months.length, 'month')}`, 'start.month');
  const days = daysInMonth(calendar, start);
  if (start.day > days)
    refuse(`${month.name} has ${counted(days, 'day')}${month.leap ? ` in ${start.year}` : ''}`, 'start.day');
}
