import type { Unit } from '@warledger/shared/army/records';
import type { Commander } from '@warledger/shared/commanders/records';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

export function UnitLink({ unit: { id, name } }: { unit: Pick<Unit, 'id' | 'name'> }): ReactNode {
  return (
    <Link to={`/army/${id}`} title={name}>
      {name}
    </Link>
  );
}

export function CommanderLink({ commander: { id, name } }: { commander: Pick<Commander, 'id' | 'name'> }): ReactNode {
  return (
    <Link to={`/commanders/${id}`} title={name}>
      {name}
    </Link>
  );
}
