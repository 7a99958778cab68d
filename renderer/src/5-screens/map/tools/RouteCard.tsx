import { useDebouncedValue } from '@mantine/hooks';
import { counted } from '@warledger/shared/1-core/text/format';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { itineraryOf } from '@warledger/shared/3-war/marches/itinerary';
import { spotName } from '@warledger/shared/3-war/realm/spots';
import { type Arrival, arrivalOf } from '@warledger/shared/4-time/outlook/arrivals';
import { type ReactNode, useMemo } from 'react';
import { Cautions } from '../../../2-kit/Cautions';
import { Name } from '../../../2-kit/Name';
import { useWar } from '../../../3-session/mirror/hooks';
import type { Pencilled } from './pencil';
import { ToolCard } from './ToolCard';
import classes from './tools.module.css';

/** The day of arrival is found by playing the days, so it waits until the hand has slowed. */
const AT_REST_MS = 60;

/** What a drag would order, before it is let go. */
export function RouteCard({ pencilled }: { pencilled: Pencilled }): ReactNode {
  const war = useWar();
  return (
    <ToolCard title="March" units={pencilled.orders.units.flatMap((id) => war.find(id) ?? [])}>
      <RouteForecast pencilled={pencilled} />
      <p>Escape cancels.</p>
    </ToolCard>
  );
}

export function RouteForecast({ pencilled: { orders, foreseen } }: { pencilled: Pencilled }): ReactNode {
  const war = useWar();
  const [rested] = useDebouncedValue(foreseen, AT_REST_MS);
  const arrival = useMemo(() => rested.march && arrivalOf(rested.after, rested.march.id), [rested]);
  const itinerary = useMemo(() => foreseen.march && itineraryOf(foreseen.after, foreseen.march), [foreseen]);
  return (
    <div className={classes.forecast} role="status" aria-busy={rested !== foreseen}>
      <Name>{`To ${spotName(war, orders.to)}`}</Name>
      {foreseen.march ? (
        <>
          <strong>{rested === foreseen && arrival ? arrivalSentence(war, arrival) : 'Arrives…'}</strong>
          <p>{itinerary?.reckoning.join(' ')}</p>
          <Cautions cautions={[...(itinerary?.hindrance ? [itinerary.hindrance] : []), ...foreseen.cautions]} />
        </>
      ) : (
        <strong data-refused>{foreseen.why}</strong>
      )}
    </div>
  );
}

export function arrivalSentence(war: War, arrival: Arrival): string {
  if (arrival.day === null) return arrival.why;
  if (arrival.day === war.day) return 'Arrives today';
  return `Arrives ${dateOf(war.settings.calendar, arrival.day)}, in ${counted(arrival.day - war.day, 'day')}`;
}
