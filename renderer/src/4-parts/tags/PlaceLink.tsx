import type { Place } from '@warledger/shared/3-war/realm/records';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Name } from '../../2-kit/Name';

export function PlaceLink({ place: { id, name } }: { place: Place }): ReactNode {
  return (
    <Link to={`/map/${id}`} title={name}>
      <Name>{name}</Name>
    </Link>
  );
}
