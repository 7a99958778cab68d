import type { Id } from '@warledger/shared/campaign/ids';
import type { ReactNode } from 'react';
import { useRecord } from '../session/hooks';
import classes from './kit.module.css';
import { Name } from './Name';
import { PolityMark } from './PolityMark';

/** A polity's arms beside its name, or beside `children`, such as one of its units' names. */
export function PolityTag({ id, children }: { id: Id<'polity'> | null | undefined; children?: ReactNode }): ReactNode {
  const polity = useRecord(id);
  const name = polity?.name ?? 'No polity';
  const words = children ?? name;
  return (
    <span className={classes.polityTag} title={name}>
      <PolityMark polity={polity} />
      {typeof words === 'string' ? <Name>{words}</Name> : <span>{words}</span>}
    </span>
  );
}
