import { DIRECTIONS, type Grid, stepFrom } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { cornersOf } from '@warledger/shared/1-core/hexes/plane';
import type { ReactNode } from 'react';
import classes from './map-editing.module.css';

/** A line round some hexes, for a tool's overlay. */
export function HexOutline({ grid, hexes }: { grid: Grid; hexes: readonly Hex[] }): ReactNode {
  const inside = new Set(hexes);
  const sides = hexes.flatMap((hex) => {
    const outward = DIRECTIONS.filter((side) => !inside.has(stepFrom(grid, hex, side) ?? 0));
    const corners = outward.length > 0 ? cornersOf(grid, hex).map(({ x, y }) => `${x} ${y}`) : [];
    return outward.map((side) => `M${corners[side]}L${corners[(side + 1) % corners.length]}`);
  });
  return [classes.halo, classes.outline].map((line) => <path key={line} className={line} d={sides.join('')} />);
}
