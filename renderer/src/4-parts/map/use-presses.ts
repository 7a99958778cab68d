import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { CounterView } from '@warledger/shared/5-papers/map/map-view';
import { type DOMAttributes, type PointerEvent, useEffect, useRef } from 'react';
import { gap } from './geometry';

export interface CanvasPointer {
  /** Null off the grid. */
  hex: Hex | null;
  point: Point;
  /** The stack that it is over. */
  counters: CounterView[];
  shift: boolean;
  alt: boolean;
}

/** A press that has been claimed, and so does not pan the map. It ends in one `drop` or one `cancel`. */
export interface MapDrag {
  move?(pointer: CanvasPointer): void;
  drop?(pointer: CanvasPointer, moved: boolean): void;
  cancel?(): void;
}

export interface MapPresses {
  onPress?: (pointer: CanvasPointer) => MapDrag | undefined;
  /** A press that was not claimed and did not move. */
  onClick?: (pointer: CanvasPointer) => void;
  onHover?: (pointer: CanvasPointer | null) => void;
}

export type ClientPoint = Pick<MouseEvent, 'clientX' | 'clientY'> & Partial<Pick<MouseEvent, 'shiftKey' | 'altKey'>>;

/** A hand that moves fewer pixels than this meant to click. */
const SLIP = 4;

interface Held {
  id: number;
  from: Point;
  moved: boolean;
  drag?: MapDrag;
}

export function usePresses(
  { onPress, onClick, onHover }: MapPresses,
  pointerAt: (event: ClientPoint) => CanvasPointer,
): { handlers: DOMAttributes<HTMLElement>; isClaimed: () => boolean } {
  const held = useRef<Held>(undefined);
  const release = useRef((): Held | undefined => {
    const press = held.current;
    held.current = undefined;
    return press;
  }).current;

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !held.current?.drag) return;
      event.stopPropagation();
      release()?.drag?.cancel?.();
    };
    addEventListener('keydown', onKey, true);
    return () => {
      removeEventListener('keydown', onKey, true);
      release()?.drag?.cancel?.();
    };
  }, [release]);

  const isHeld = (event: PointerEvent): boolean => held.current?.id === event.pointerId;
  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      release()?.drag?.cancel?.();
      const from = { x: event.clientX, y: event.clientY };
      held.current = { id: event.pointerId, from, moved: false, drag: onPress?.(pointerAt(event)) };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const press = held.current;
      if (!press) return event.buttons ? undefined : onHover?.(pointerAt(event));
      if (!isHeld(event)) return;
      press.moved ||= gap(press.from, { x: event.clientX, y: event.clientY }) > SLIP;
      if (press.moved) press.drag?.move?.(pointerAt(event));
    },
    onPointerUp(event) {
      const press = isHeld(event) ? release() : undefined;
      if (press?.drag) press.drag.drop?.(pointerAt(event), press.moved);
      else if (press && !press.moved) onClick?.(pointerAt(event));
    },
    onPointerCancel: () => release()?.drag?.cancel?.(),
    // The right button pans, whatever tool is in hand.
    onContextMenu: (event) => event.preventDefault(),
    onPointerLeave: () => onHover?.(null),
  };
  return { handlers, isClaimed: useRef(() => held.current?.drag !== undefined).current };
}
