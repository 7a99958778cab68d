import { Alert, Text } from '@mantine/core';
import { counted, listed } from '@warledger/shared/1-core/text/format';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { itineraryOf } from '@warledger/shared/3-war/marches/itinerary';
import type { March } from '@warledger/shared/3-war/realm/records';
import { isPlace, spotName } from '@warledger/shared/3-war/realm/spots';
import { arrivalOf } from '@warledger/shared/4-time/outlook/arrivals';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { ifForagingGoesOn } from './arrivals';

type Order = 'march.begin' | 'march.redirect';

/** What an order would come to: the day of arrival, the route's cost, and what stands in the way. */
export function Itinerary({ action, orders }: { action: Order; orders: InputOf<Order> }): ReactNode {
  const present = useWar();
  const preview = usePreview(action, orders, { overrule: true });
  if (!preview.ok) {
    // A goal that is only half typed is no fault yet.
    const chosen = typeof orders.to !== 'object' && !('units' in orders && orders.units.length === 0);
    const wanted = [...('units' in orders ? ['a column'] : []), 'a goal', ...(orders.via ? [] : ['a distance'])];
    const hint = `Choose ${listed(wanted)} to see the day of arrival.`;
    return (
      <Text c="dimmed" size="sm" role="status">
        {chosen ? `${preview.failure.message}.` : hint}
      </Text>
    );
  }

  const { after: war, value } = preview.value;
  const march = war.get(value);
  const { reckoning, hindrance } = itineraryOf(war, march);
  const foraging = ifForagingGoesOn(war, march);
  const sentences = [
    ...reckoning,
    foraging && `${foraging}.`,
    'Nobody rests on the march.',
    hindrance,
    isPlace(march.to) && !present.find(march.to) && `${spotName(war, march.to)} will be a new place.`,
  ];
  return (
    <Alert color={hindrance ? 'orange' : 'gray'} p="xs" title={arrivalTitle(war, march)} role="status">
      {sentences.filter(Boolean).join(' ')}
    </Alert>
  );
}

function arrivalTitle(war: War, march: March): string | undefined {
  if (march.arrived) return 'Arrives today, by Teleportation';
  const arrival = arrivalOf(war, march.id);
  if (!arrival || arrival.day === null) return arrival?.why;
  return `Arrives on ${dateOf(war.settings.calendar, arrival.day)}, after ${counted(arrival.day - war.day, 'day')}`;
}
