import type { Spot } from '@warledger/shared/3-war/realm/records';
import { placeAt, spotTitle } from '@warledger/shared/3-war/realm/spots';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useWar } from '../../3-session/mirror/hooks';
import { routeOnMap } from '../tags/map-route';
import { PlaceLink } from '../tags/PlaceLink';

/** A link to a place, or to a bare hex. */
export function SpotLink({ spot }: { spot: Spot }): ReactNode {
  const war = useWar();
  const place = placeAt(war, spot);
  return place ? <PlaceLink place={place} /> : <Link to={routeOnMap(spot)}>{spotTitle(war, spot)}</Link>;
}
