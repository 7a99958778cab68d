import type { Spot } from '@warledger/shared/3-war/realm/records';
import { placeAt, spotTitle } from '@warledger/shared/3-war/realm/spots';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { PlaceLink } from '../tags/PlaceLink';

/** A link to a place, or the name of a bare hex. */
export function SpotLink({ spot }: { spot: Spot }): ReactNode {
  const war = useWar();
  const place = placeAt(war, spot);
  return place ? <PlaceLink place={place} /> : spotTitle(war, spot);
}
