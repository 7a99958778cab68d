import { Alert } from '@mantine/core';
import { hasBegun } from '@warledger/shared/battle/battle-of';
import { dateOf } from '@warledger/shared/calendar/dates';
import { counted } from '@warledger/shared/figures/format';
import { arrivalsBy, columnName } from '@warledger/shared/realm/march';
import { columnOf } from '@warledger/shared/realm/whereabouts';
import type { ReactNode } from 'react';
import { useWar } from '../session/hooks';

/** Open battles, and the arrivals that fall before the day. */
export function OnTheWay({ until, stops }: { until: number; stops: boolean }): ReactNode {
  const war = useWar();
  const arrivals = arrivalsBy(war, until);
  const [first] = arrivals;
  return (
    <>
      {war
        .all('battle')
        .filter(hasBegun)
        .map(({ id, name }) => (
          <Alert key={id} color="orange" p="xs">
            <b>{name} is not concluded.</b> Its units are billed, but they neither march, heal nor leave until it is.
          </Alert>
        ))}
      {first && (
        <Alert color="gray" p="xs" role="status">
          {columnName(columnOf(war, first.march))} will reach {war.get(first.march.to).name} on{' '}
          {dateOf(war.settings.calendar, first.day)}
          {stops && first.day < until ? ', and time will stop there.' : '.'}
          {arrivals.length > 1 && ` ${counted(arrivals.length - 1, 'other column')} will arrive too.`}
        </Alert>
      )}
    </>
  );
}
