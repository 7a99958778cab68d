import { IconX } from '@tabler/icons-react';
import { itineraryOf } from '@warledger/shared/3-war/marches/itinerary';
import { whyNoTurningBack } from '@warledger/shared/3-war/marches/orders';
import type { March } from '@warledger/shared/3-war/realm/records';
import { spotName, spotTitle } from '@warledger/shared/3-war/realm/spots';
import { arrivalOf } from '@warledger/shared/4-time/outlook/arrivals';
import { type ReactNode, useMemo } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { Cautions } from '../../../2-kit/Cautions';
import { Name } from '../../../2-kit/Name';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { openRedirect } from '../../../4-parts/realm/MarchDialog';
import { SpotLink } from '../../../4-parts/realm/SpotLink';
import { arrivalSentence } from '../tools/RouteCard';
import classes from './panel.module.css';

/** Where a column is going, and the ways to change that. */
export function ColumnOrders({ march }: { march: March }): ReactNode {
  const war = useWar();
  const { id, to, course } = march;
  const arrival = useMemo(() => arrivalOf(war, id), [war, id]);
  const { hindrance } = useMemo(() => itineraryOf(war, march), [war, march]);
  const via = course?.via ?? [];
  return (
    <div className={classes.orders}>
      {[...via.entries()].map(([index, hex]) => (
        <div key={`${index} ${hex}`} className={classes.stop}>
          <span className="caption">Via</span>
          <Name>{spotTitle(war, hex)}</Name>
          <IconCommand
            icon={IconX}
            size="sm"
            label={`Remove the waypoint at ${spotName(war, hex)}`}
            onClick={() => act('march.redirect', { march: id, to, via: via.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <div className={classes.stop}>
        <span className="caption">To</span>
        <SpotLink spot={to} />
      </div>
      {arrival && <b>{arrivalSentence(war, arrival)}</b>}
      <Cautions cautions={hindrance ? [hindrance] : []} />
      <div className={classes.buttons}>
        <Command size="compact-xs" onClick={() => act('march.halt', { march: id })}>
          Halt here
        </Command>
        <Command
          size="compact-xs"
          unavailable={whyNoTurningBack(war, march)}
          onClick={() => act('march.turnBack', { march: id, to })}
        >
          Turn back
        </Command>
        <Command size="compact-xs" onClick={() => openRedirect(id)}>
          Change the route…
        </Command>
      </div>
    </div>
  );
}
