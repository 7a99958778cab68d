import { Alert } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import { hasBegun } from '@warledger/shared/3-war/forces/engagements';
import { someOf } from '@warledger/shared/3-war/forces/labels';
import type { March } from '@warledger/shared/3-war/realm/records';
import { spotName } from '@warledger/shared/3-war/realm/spots';
import { columnOf } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';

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
            <b>{name} is not concluded.</b>{' '}
            {say('Its {units} are billed, but until it is they do not heal or leave, and their columns stand still.')}
          </Alert>
        ))}
      {first && (
        <Alert color="gray" p="xs" role="status">
          {someOf(war, columnOf(war, first.march))} will reach {spotName(war, first.march.to)} on{' '}
          {dateOf(war.settings.calendar, first.day)}
          {stops && first.day < until ? ', and time will stop there.' : '.'}
          {arrivals.length > 1 &&
            ` ${counted(arrivals.length - 1, 'other column')} would arrive by ${dateOf(war.settings.calendar, until)}.`}
        </Alert>
      )}
    </>
  );
}
