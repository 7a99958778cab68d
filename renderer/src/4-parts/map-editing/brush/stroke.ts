import { type Grid, within } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { lineOf } from '@warledger/shared/1-core/hexes/plane';
import type { Drag } from '../../map-tools/tool';

/** The hexes under a brush that is drawn along a path. The finest keeps the path's order, which a road needs. */
export function sweep(grid: Grid, path: readonly Hex[], reach: number): Hex[] {
  return reach === 0 ? [...path] : [...new Set(path.flatMap((hex) => within(grid, hex, reach)))];
}

interface StrokeEnds {
  /** The path so far, each time that it grows. An empty one takes the stroke back. */
  show: (path: readonly Hex[]) => void;
  finish: (path: readonly Hex[]) => unknown;
}

/** Follows a drag as an unbroken path of hexes, however far the pointer jumps between two events. */
export function strokeFrom(grid: Grid, start: Hex, { show, finish }: StrokeEnds): Drag {
  const path = [start];
  const extend = (to: Hex): void => {
    const onward = lineOf(grid, path.at(-1) ?? start, to).slice(1);
    path.push(...onward);
    if (onward.length > 0) show(path);
  };
  show(path);
  return {
    move: ({ hex }) => extend(hex),
    drop({ hex }) {
      extend(hex);
      return finish(path);
    },
    cancel: () => show([]),
  };
}
