import { Alert } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import { dayAndMonthOf } from '@warledger/shared/3-war/calendar/dates';
import type { ForeseenEntry } from '@warledger/shared/4-time/outlook/plans';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';

const MOST_NAMED = 3;

/** Whether time will stop on an entry's day. */
export function stopsTheClock({ entry, why }: ForeseenEntry): boolean {
  return entry.stops || why !== null;
}

/** The agenda's entries that fall in the days about to pass. */
export function AgendaAhead({ entries, stops }: { entries: readonly ForeseenEntry[]; stops: boolean }): ReactNode {
  const { calendar } = useWar().settings;
  if (entries.length === 0) return null;
  const first = stops ? entries.find(stopsTheClock) : undefined;
  return (
    <Alert color={entries.some(({ why }) => why) ? 'orange' : 'gray'} p="xs" role="status">
      {entries.slice(0, MOST_NAMED).map((foreseen) => (
        <div key={foreseen.entry.id}>
          <b>{dayAndMonthOf(calendar, foreseen.entry.day)}:</b> {foreseen.title}.
          {foreseen.why && ` It would wait. ${foreseen.why}`}
          {foreseen === first && ' Time will stop there.'}
        </div>
      ))}
      {entries.length > MOST_NAMED &&
        `And ${counted(entries.length - MOST_NAMED, 'more entry', 'more entries')} of the agenda.`}
    </Alert>
  );
}
