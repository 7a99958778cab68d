import { Alert } from '@mantine/core';
import { someOf } from '@warledger/shared/army/labels';
import { hasBegun } from '@warledger/shared/battle/battle-of';
import { dateOf } from '@warledger/shared/calendar/dates';
import { counted } from '@warledger/shared/figures/format';
import type { March } from '@warledger/shared/realm/records';
import { columnOf } from '@warledger/shared/realm/whereabouts';
import type { ReactNode } from 'react';
import { useWar } from '../session/hooks';

interface Props {
  /** Those that fall by the day, the soonest first. */
  arrivals: { march: March; day: number }[];
  until: number;
  stops: boolean;
}

/** Open battles, and the columns that will arrive. */
export function OnTheWay({ arrivals, until, stops }: Props): ReactNode {
  const war = useWar();
  const [first] = arrivals;
  return (
    <>
      {war
        .all('battle')
        .filter(hasBegun)
        .map(({ id, name }) => (
          <Alert key={id} color="orange" p="xs">
            <b>{name} is not concluded.</b> Its units are billed, but until it is they do not heal or leave, and their
            columns stand still.
          </Alert>
        ))}
      {first && (
        <Alert color="gray" p="xs" role="status">
          {someOf(war, columnOf(war, first.march))} will reach {war.get(first.march.to).name} on{' '}
          {dateOf(war.settings.calendar, first.day)}
          {stops && first.day < until ? ', and time will stop there.' : '.'}
          {arrivals.length > 1 &&
            ` ${counted(arrivals.length - 1, 'other column')} would arrive by ${dateOf(war.settings.calendar, until)}.`}
        </Alert>
      )}
    </>
  );
}
