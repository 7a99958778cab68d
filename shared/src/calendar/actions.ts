import { z } from 'zod';
import { hasBegun } from '../battle/battle-of';
import { action, type Done } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { dayField, whole } from '../campaign/fields';
import { idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import { calendarSchema, SETTINGS } from '../campaign/settings';
import { counted } from '../figures/format';
import { upkeepActions } from '../upkeep/actions';
import { closeWeek } from '../upkeep/close-week';
import { DAYS_IN_WEEK, dateOf, daysToUpkeep, MAX_WEEKS_AT_ONCE, weekOf, weeksClosedBy } from './dates';
import { beginNextDay, spendDay } from './day';

const advanceSchema = z.object({
  /** The day that the GM was looking at, so that a repeated request moves time once. */
  from: dayField,
  /** One action never passes an Upkeep, so that each week is saved, and undone, by itself. */
  days: whole(1, MAX_WEEKS_AT_ONCE * DAYS_IN_WEEK).default(DAYS_IN_WEEK),
  /** Take the default choices, and stop for nothing. */
  defaults: z.boolean().default(false),
  /** Mindless units that the GM lets go, should their Morale be spent. */
  release: z.array(idOf('unit')).default([]),
  /** Declare Live off the Land again for those who have it declared. */
  keepForaging: z.boolean().default(false),
});

interface Advanced {
  days: number;
  /** What has come up that the GM should see before more time passes. */
  decisions: string[];
}

export const calendarActions = {
  ...upkeepActions,

  'time.advance': action(advanceSchema, advance),

  'calendar.set': action(calendarSchema, (war, calendar) => {
    const { months, start } = calendar;
    const month = months[start.month - 1] ?? refuse(`The year has ${counted(months.length, 'month')}`, 'start.month');
    if (start.day > month.days) refuse(`${month.name} has ${counted(month.days, 'day')}`, 'start.day');
    war.patch<'settings'>(SETTINGS, { calendar });
    return 'Change the calendar';
  }),
};

function advance(war: Draft, { from, days, defaults, ...choices }: z.output<typeof advanceSchema>): Done<Advanced> {
  if (from !== war.day) refuse(`Time has already moved: it is now ${dateOf(war.settings.calendar, war.day)}`);
  const open = defaults ? [] : war.all('battle').filter(hasBegun);
  war.caution(open.map(({ name }) => `Time passes while ${name} is not concluded.`));

  const until = from + Math.min(days, daysToUpkeep(from));
  const decisions: string[] = [];
  while (war.day < until && (defaults || decisions.length === 0)) {
    spendDay(war);
    if (daysToUpkeep(war.day) === 1) decisions.push(...closeWeek(war, choices));
    decisions.push(...beginNextDay(war));
  }

  const passed = war.day - from;
  const closed = weeksClosedBy(war.day) > weeksClosedBy(from);
  return {
    label: closed ? `Close week ${weekOf(from)}` : `Advance ${counted(passed, 'day')}`,
    value: { days: passed, decisions },
  };
}
