import { Tooltip, type TooltipProps } from '@mantine/core';
import { type HTMLAttributes, type ReactNode, useId, useState } from 'react';

type Listening = Pick<
  HTMLAttributes<HTMLButtonElement>,
  'aria-describedby' | 'onMouseEnter' | 'onMouseLeave' | 'onFocus' | 'onBlur' | 'onKeyDown'
>;

interface Options extends Pick<TooltipProps, 'position'> {
  /** The button's own handlers, which are still called. */
  own?: Listening;
  /** Leaves out the focus that a click gives, or a dialog gives back. */
  keyboardFocusOnly?: boolean;
}

/**
 * A button's tooltip, and the props that summon it on hover or focus. A list has hundreds of buttons, so the tooltip
 * exists only while it is wanted. An empty label shows none.
 */
export function useTip(label: ReactNode, { own = {}, position, keyboardFocusOnly }: Options): [Listening, ReactNode] {
  const [target, setTarget] = useState<HTMLElement | null>(null);
  const id = useId();
  const shown = target !== null && Boolean(label);
  const listening: Listening = {
    'aria-describedby': shown ? id : own['aria-describedby'],
    onMouseEnter: (event) => {
      own.onMouseEnter?.(event);
      setTarget(event.currentTarget);
    },
    onMouseLeave: (event) => {
      own.onMouseLeave?.(event);
      setTarget(null);
    },
    onFocus: (event) => {
      own.onFocus?.(event);
      if (!keyboardFocusOnly || event.currentTarget.matches(':focus-visible')) setTarget(event.currentTarget);
    },
    onBlur: (event) => {
      own.onBlur?.(event);
      setTarget(null);
    },
    onKeyDown: (event) => {
      own.onKeyDown?.(event);
      if (event.key === 'Escape') setTarget(null);
    },
  };
  return [
    listening,
    shown && <Tooltip opened target={target} position={position} label={<div id={id}>{label}</div>} />,
  ];
}
