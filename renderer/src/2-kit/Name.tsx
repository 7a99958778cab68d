import { keptEndOf } from '@warledger/shared/1-core/text/names';
import type { ReactNode } from 'react';
import classes from './kit.module.css';

/** A name on one line. Where there is no room it is cut in the middle, and shown whole on hover. */
export function Name({ children }: { children: string }): ReactNode {
  const ending = keptEndOf(children);
  return (
    <span className={classes.name} title={children}>
      <span>{children.slice(0, children.length - ending.length)}</span>
      {ending && <span>{ending}</span>}
    </span>
  );
}
