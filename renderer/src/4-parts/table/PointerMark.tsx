import type { Grid } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import type { ReactNode } from 'react';
import classes from './pointer.module.css';

/** A ring round the hex that the GM points at. It knows where the hex is, and nothing of what is in it. */
export function PointerMark({ grid, hex }: { grid: Grid; hex: Hex }): ReactNode {
  const { x, y } = centreOf(grid, hex);
  return (
    <g className={classes.pointer} transform={`translate(${x} ${y})`} data-pointed={hex}>
      <circle />
      <circle />
    </g>
  );
}
