import type { Id } from '@warledger/shared/1-core/values/ids';
import type { ReactNode } from 'react';
import classes from '../../2-kit/kit.module.css';
import { Name } from '../../2-kit/Name';
import { PolityMark } from '../../2-kit/PolityMark';
import { useRecord } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';

/** A polity's arms beside its name, or beside `children`, such as one of its units' names. */
export function PolityTag({ id, children }: { id: Id<'polity'> | null | undefined; children?: ReactNode }): ReactNode {
  const polity = useRecord(id);
  const name = polity?.name ?? say('No {polity}');
  const words = children ?? name;
  return (
    <span className={classes.polityTag} title={name}>
      <PolityMark polity={polity} />
      {typeof words === 'string' ? <Name>{words}</Name> : <span>{words}</span>}
    </span>
  );
}
