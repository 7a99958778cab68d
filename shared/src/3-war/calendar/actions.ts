import { counted } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import { calendarSchema, SETTINGS } from '../campaign/settings';

export const calendarActions = {
  'calendar.set': action(calendarSchema, (war, calendar) => {
    const { months, start } = calendar;
    const month = months[start.month - 1] ?? refuse(`The year has ${counted(months.length, 'month')}`, 'start.month');
    if (start.day > month.days) refuse(`${month.name} has ${counted(month.days, 'day')}`, 'start.day');
    war.patch<'settings'>(SETTINGS, { calendar });
    return 'Change the calendar';
  }),
};
