import { type Grid, isOnGrid } from '@warledger/shared/1-core/hexes/grid';
import { columnOfHex, type Hex, hexIn, rowOfHex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { type DOMAttributes, type FocusEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { countAsPress } from '../../../2-kit/second-press';
import { clamp } from '../../../4-parts/map/geometry';
import type { Drag, MapPointer, MapTool } from '../../../4-parts/map-tools/tool';
import { useToolState } from '../../../4-parts/map-tools/tool-state';
import { lookAt } from '../showing';

const ARROWS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Hexes at a stroke, with Shift. */
const LEAP = 5;

interface Cursor {
  /** From when the keyboard takes over until the mouse does. */
  shown: boolean;
  handlers: DOMAttributes<HTMLElement>;
}

/** The keyboard's pointer: the arrows move it, Enter clicks, and Space takes hold and lets go. */
export function useCursor(view: MapView, tool: MapTool, middle: () => Hex): Cursor {
  const [shown, setShown] = useState(false);
  const held = useRef<Drag>(null);
  const release = useRef((): Drag | null => {
    const drag = held.current;
    held.current = null;
    return drag;
  }).current;
  // A drag belongs to the tool that began it.
  useEffect(() => () => release()?.cancel(), [tool, release]);

  const { grid } = view.ground;
  const pointerIn = (hex: Hex, shift: boolean): MapPointer => {
    const units = view.counters.filter((counter) => counter.hex === hex).map(({ id }) => id as Id<'unit'>);
    return { hex, point: centreOf(grid, hex), units, shift };
  };

  const moveTo = (hex: Hex): void => {
    lookAt(hex, { centred: false });
    held.current?.move(pointerIn(hex, false));
  };
  const pressAt = (at: MapPointer, mayHold: boolean): void => {
    const dropped = release();
    held.current = (!dropped && mayHold && tool.grab?.(at)) || null;
    if (dropped) dropped.drop(at);
    else if (held.current) held.current.move(at);
    else tool.pick?.(at);
  };
  const cancel = (): void => release()?.cancel();

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    const arrow = ARROWS[key];
    const isOurs = arrow || key === 'Enter' || key === ' ' || (key === 'Escape' && held.current);
    if (!isOurs || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    setShown(true);
    const { pointed } = useToolState.getState();
    if (key === 'Escape') cancel();
    else if (!pointed || !isOnGrid(grid, pointed)) moveTo(middle());
    else if (arrow) moveTo(stepped(grid, pointed, arrow, shiftKey ? LEAP : 1));
    else {
      countAsPress(event);
      pressAt(pointerIn(pointed, shiftKey), key === ' ');
    }
  };
  const putAway = (): void => {
    cancel();
    setShown(false);
  };
  const onFocus = ({ currentTarget }: FocusEvent): void => setShown(currentTarget.matches(':focus-visible'));
  return {
    shown,
    handlers: {
      onKeyDown,
      onFocus,
      onBlur: putAway,
      onPointerDownCapture: cancel,
      onPointerDown: () => setShown(false),
    },
  };
}

function stepped(grid: Grid, hex: Hex, [columns, rows]: [number, number], times: number): Hex {
  return hexIn(
    clamp(columnOfHex(hex) + columns * times, 1, grid.columns),
    clamp(rowOfHex(hex) + rows * times, 1, grid.rows),
  );
}
