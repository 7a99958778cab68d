import type { Grid } from '@warledger/shared/1-core/hexes/grid';
import { hexIn } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, cornersOf } from '@warledger/shared/1-core/hexes/plane';
import type { Anchor } from '@warledger/shared/3-war/map-editing/image/fitting';
import { memo, type ReactNode, useId } from 'react';
import classes from './fit.module.css';
import type { TrialFit } from './fit-values';

/** In the pixels of the image. */
export function TrialGrid({ grid, fit, anchors }: TrialFit & { anchors: readonly Anchor[] }): ReactNode {
  return (
    <>
      <g transform={`matrix(${fit.scaleX} 0 0 ${fit.scaleY} ${fit.x} ${fit.y})`}>
        <Lines {...grid} />
      </g>
      {anchors.map(({ hex, pixel }) => (
        <g key={hex} transform={`translate(${pixel.x} ${pixel.y})`}>
          <path className={classes.anchorEdge} d="M0 0h0.01" />
          <path className={classes.anchor} d="M0 0h0.01" />
        </g>
      ))}
    </>
  );
}

/** Every other column is alike, so two are drawn and the rest are copies. */
const Lines = memo(function Lines(grid: Grid): ReactNode {
  const id = useId();
  const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
  const left = (column: number): number => centreOf(grid, hexIn(column, 1)).x;
  const outline = (column: number): string =>
    numbers(grid.rows)
      .map((row) => `M${cornersOf(grid, hexIn(column, row)).map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`)}Z`)
      .join('');
  return (
    <>
      <defs>
        {numbers(2).map((column) => (
          <path key={column} id={`${id}-${column}`} className={classes.line} d={outline(column)} />
        ))}
      </defs>
      {numbers(grid.columns).map((column) => {
        const model = 2 - (column % 2);
        return <use key={column} href={`#${id}-${model}`} x={left(column) - left(model)} />;
      })}
    </>
  );
});
