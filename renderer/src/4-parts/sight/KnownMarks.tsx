import { IconEye } from '@tabler/icons-react';
import { type Grid, neighbours } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, cornersOf } from '@warledger/shared/1-core/hexes/plane';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { memoriesOf } from '@warledger/shared/3-war/exploring/memories';
import { memo, type ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { HexOutline } from '../map-editing/HexOutline';
import classes from './sight.module.css';

/** On the GM's map: the edge of the explored country, shaded on its outer side, and an eye at each sighting. */
export const KnownMarks = memo(function KnownMarks({ grid }: { grid: Grid }): ReactNode {
  const war = useWar();
  const { explored, beyond } = frontierOf(war, grid);
  const shade = beyond.map((hex) => `M${cornersOf(grid, hex).map(({ x, y }) => `${x} ${y}`)}Z`);
  const sighted = new Set(war.all('sighting').flatMap(({ where }) => (typeof where === 'number' ? where : [])));
  return (
    <>
      <path className={classes.beyond} d={shade.join('')} />
      <HexOutline grid={grid} hexes={explored} />
      {[...sighted].map((hex) => {
        const { x, y } = centreOf(grid, hex);
        return (
          <g key={hex} className={classes.eye} transform={`translate(${x + 0.5} ${y - 0.42}) scale(0.034)`}>
            <circle r={10} />
            <IconEye x={-7.5} y={-7.5} size={15} />
          </g>
        );
      })}
    </>
  );
});

function frontierOf(war: War, grid: Grid): { explored: Hex[]; beyond: Hex[] } {
  const explored = new Set(memoriesOf(war).map(([hex]) => hex));
  const beyond = new Set([...explored].flatMap((hex) => neighbours(grid, hex).filter((next) => !explored.has(next))));
  return { explored: [...explored], beyond: [...beyond] };
}
