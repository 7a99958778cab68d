import type { ReactNode } from 'react';
import classes from './kit.module.css';

interface Props {
  label: ReactNode;
  /** A quiet line beneath. */
  note?: ReactNode;
  size?: 'md' | 'lg';
  children: ReactNode;
}

/** A figure under its caption. */
export function Stat({ label, note, size = 'md', children }: Props): ReactNode {
  return (
    <div className={classes.stat} data-size={size}>
      <div className="caption">{label}</div>
      <div className={classes.statValue}>{children}</div>
      {note && <div className={classes.statNote}>{note}</div>}
    </div>
  );
}
