import { IconCalendarEvent, IconCoins, IconMapPin } from '@tabler/icons-react';
import { listed } from '@warledger/shared/1-core/text/format';
import { agendaTitle } from '@warledger/shared/3-war/agenda/wording';
import { DAYS_IN_WEEK, dayAndMonthOf, lastDayOf, weekOf } from '@warledger/shared/3-war/calendar/dates';
import { spotName } from '@warledger/shared/3-war/realm/spots';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { arrivalsIn } from '../../4-parts/realm/arrivals';
import classes from './war-room.module.css';

/** The seven days of this week, with its arrivals, its entries of the agenda and its Upkeep. */
export function WeekStrip(): ReactNode {
  const war = useWar();
  const upkeep = lastDayOf(weekOf(war.day));
  const days = Array.from({ length: DAYS_IN_WEEK }, (_, place) => upkeep - DAYS_IN_WEEK + 1 + place);
  const arrivals = war
    .all('march')
    .map((march) => ({ day: arrivalsIn(war).get(march.id)?.day, goal: spotName(war, march.to) }));
  return (
    <ol className={classes.week} aria-label={`Week ${weekOf(war.day)}`}>
      {days.map((day) => {
        const goals = [...new Set(arrivals.filter((arrival) => arrival.day === day).map(({ goal }) => goal))];
        const arriving = `Arrival at ${listed(goals)}`;
        const entries = war.all('agendaEntry').filter((entry) => entry.day === day);
        const planned = `On the agenda: ${entries.map((entry) => agendaTitle(war, entry)).join('; ')}`;
        return (
          <li key={day} aria-current={day === war.day ? 'date' : undefined} data-past={day < war.day || undefined}>
            <span>{dayAndMonthOf(war.settings.calendar, day)}</span>
            {goals.length > 0 && <IconMapPin size={15} role="img" aria-label={arriving} title={arriving} />}
            {entries.length > 0 && <IconCalendarEvent size={15} role="img" aria-label={planned} title={planned} />}
            {day === upkeep && <IconCoins size={15} role="img" aria-label="Upkeep" title="Upkeep closes this day" />}
          </li>
        );
      })}
    </ol>
  );
}
