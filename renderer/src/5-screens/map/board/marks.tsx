import type { Grid } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { cornersOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import type { ReactNode } from 'react';
import classes from './marks.module.css';

export function pointList(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(' ');
}

interface RingProps {
  grid: Grid;
  hex: Hex;
  kind: 'selected' | 'cursor' | 'goal' | 'barred';
}

export function Ring({ grid, hex, kind }: RingProps): ReactNode {
  const corners = pointList(cornersOf(grid, hex));
  return (
    <g data-kind={kind} className={classes.line}>
      <polygon points={corners} />
      <polygon points={corners} />
    </g>
  );
}

export function Thread({ points }: { points: readonly Point[] }): ReactNode {
  return (
    <g data-kind="thread" className={classes.line}>
      <polyline points={pointList(points)} />
      <polyline points={pointList(points)} />
    </g>
  );
}

/** Its children are drawn in pixels about a point, so they keep their size at any zoom. */
function Unzoomed({ at, children }: { at: Point; children: ReactNode }): ReactNode {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g className={classes.unzoomed}>{children}</g>
    </g>
  );
}

export function Pin({ at }: { at: Point }): ReactNode {
  return (
    <Unzoomed at={at}>
      <circle className={classes.pin} r={5} />
    </Unzoomed>
  );
}

export function Handle({ at }: { at: Point }): ReactNode {
  return (
    <Unzoomed at={at}>
      <g data-kind="handle" className={classes.line}>
        <circle r={15} />
        <circle r={15} />
      </g>
    </Unzoomed>
  );
}
