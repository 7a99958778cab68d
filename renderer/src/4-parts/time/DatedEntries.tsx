import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { ChronicleEntry } from '@warledger/shared/3-war/campaign/chronicle';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import classes from './time.module.css';

/** Chronicle entries, newest first, under their dates. */
export function DatedEntries({ entries }: { entries: readonly ChronicleEntry[] }): ReactNode {
  const { calendar } = useWar().settings;
  return (
    <div className={classes.news}>
      {[...new Set(entries.map(({ day }) => day))].map((day) => (
        <div key={day}>
          <h3>{dateOf(calendar, day)}</h3>
          <ul>
            {entries
              .filter((entry) => entry.day === day)
              .map(({ id, text, topic }) => (
                <li key={id} data-topic={topic}>
                  {text}
                </li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
