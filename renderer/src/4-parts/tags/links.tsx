import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Name } from '../../2-kit/Name';
import { useWar } from '../../3-session/mirror/hooks';

export function UnitLink({ unit }: { unit: Pick<Unit, 'id' | 'name'> }): ReactNode {
  return <NameLink to={`/army/${unit.id}`} label={labelOf(useWar(), unit)} />;
}

export function CommanderLink({ commander }: { commander: Pick<Commander, 'id' | 'name'> }): ReactNode {
  return <NameLink to={`/commanders/${commander.id}`} label={labelOf(useWar(), commander)} />;
}

function NameLink({ to, label }: { to: string; label: string }): ReactNode {
  return (
    <Link to={to} aria-label={label}>
      <Name>{label}</Name>
    </Link>
  );
}
