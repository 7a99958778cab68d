import { Text } from '@mantine/core';
import { Children, type ReactNode } from 'react';
import classes from './ruled-list.module.css';

/** A ruled list for a flush panel, or else a line that says how to begin one. */
export function RuledList({ empty, children }: { empty?: string; children: ReactNode }): ReactNode {
  if (Children.toArray(children).length > 0) return <ul className={classes.list}>{children}</ul>;
  return (
    <Text size="sm" c="dimmed" px={12} py={8}>
      {empty}
    </Text>
  );
}

interface Props {
  name: ReactNode;
  /** Quiet words beside the name. */
  note?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function RuledRow({ name, note, actions, children }: Props): ReactNode {
  return (
    <li>
      <div>
        <b>{name}</b> {note && <span className={classes.note}>{note}</span>}
        {children && <div className={classes.text}>{children}</div>}
      </div>
      {actions}
    </li>
  );
}
