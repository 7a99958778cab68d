import { DIRECTIONS, type Grid, stepFrom } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { cornersOf } from '@warledger/shared/1-core/hexes/plane';
import type { ReactNode } from 'react';
import classes from './survey.module.css';

/** A line round a few hexes, for a tool's overlay. */
export function HexOutline({ grid, hexes }: { grid: Grid; hexes: readonly Hex[] }): ReactNode {
  const sides = hexes.flatMap((hex) => {
    const corners = cornersOf(grid, hex).map(({ x, y }) => `${x} ${y}`);
    const outward = DIRECTIONS.filter((side) => !hexes.includes(stepFrom(grid, hex, side) ?? 0));
    return outward.map((side) => `M${corners[side]}L${corners[(side + 1) % corners.length]}`);
  });
  return [classes.halo, classes.outline].map((line) => <path key={line} className={line} d={sides.join('')} />);
}
