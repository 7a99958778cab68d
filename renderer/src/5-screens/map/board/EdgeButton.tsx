import type { Icon } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTip } from '../../../2-kit/use-tip';
import classes from './board.module.css';

interface Props extends ComponentProps<'button'> {
  icon: Icon;
  label: string;
  shortcut?: string;
}

/** A button at the map's edge. Its name and its key show beside it. */
export function EdgeButton({ icon: Emblem, label, shortcut, ...button }: Props): ReactNode {
  const words = shortcut ? `${label} (${shortcut})` : label;
  const [listening, tip] = useTip(!button['aria-expanded'] && words, {
    own: button,
    position: 'right',
    keyboardFocusOnly: true,
  });
  return (
    <>
      <button
        type="button"
        {...button}
        className={classes.button}
        aria-label={label}
        aria-keyshortcuts={shortcut}
        {...listening}
      >
        <Emblem size={18} stroke={1.7} aria-hidden />
      </button>
      {tip}
    </>
  );
}

export function Tray({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={classes.tray} role="toolbar" aria-label={label} aria-orientation="vertical">
      {children}
    </div>
  );
}
