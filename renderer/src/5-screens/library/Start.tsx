import { Loader, UnstyledButton } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { type ReactNode, useId, useTransition } from 'react';
import classes from './library.module.css';

interface Props {
  icon: Icon;
  name: string;
  onStart: () => unknown;
  children: ReactNode;
}

/** One way into a war. It waits while the host works, so that a second click makes no second campaign. */
export function Start({ icon: Emblem, name, onStart, children }: Props): ReactNode {
  const [busy, whileBusy] = useTransition();
  const description = useId();
  const start = async (): Promise<void> => {
    await onStart();
  };
  return (
    <UnstyledButton
      className={classes.start}
      aria-label={name}
      aria-describedby={description}
      aria-busy={busy}
      onClick={() => busy || whileBusy(start)}
    >
      {busy ? <Loader size={26} /> : <Emblem size={26} stroke={1.4} aria-hidden />}
      <span className={classes.name}>{name}</span>
      <span id={description} className={classes.quiet}>
        {children}
      </span>
    </UnstyledButton>
  );
}
