import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './kit.module.css';

interface Props {
  icon?: Icon;
  title: string;
  /** What to do first. */
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Emblem, title, children, action }: Props): ReactNode {
  return (
    <div className={classes.empty}>
      {Emblem && <Emblem size={34} stroke={1.25} aria-hidden />}
      <div className={classes.emptyTitle}>{title}</div>
      {children && <div className={classes.emptyText}>{children}</div>}
      {action && <div className={classes.actions}>{action}</div>}
    </div>
  );
}
