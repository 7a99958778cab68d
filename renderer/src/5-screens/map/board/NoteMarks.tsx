import { IconFeather } from '@tabler/icons-react';
import { type Grid, isOnGrid } from '@warledger/shared/1-core/hexes/grid';
import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { kindOf, serialOf } from '@warledger/shared/1-core/values/ids';
import type { ReactNode } from 'react';
import { useChronicle } from '../../../3-session/index/hooks';
import { useWar } from '../../../3-session/mirror/hooks';
import classes from './marks.module.css';

/** A quill in each hex that the GM has written about. It grows and shrinks with its hex. */
export function NoteMarks({ grid }: { grid: Grid }): ReactNode {
  const places = useWar().all('place');
  const subjects = new Set(useChronicle({ topics: ['note'] }, Number.POSITIVE_INFINITY)?.flatMap(({ about }) => about));
  const hexes = new Set([
    ...[...subjects].filter((subject) => kindOf(subject) === 'hex').map(serialOf),
    ...places.flatMap(({ id, hex }) => (hex && subjects.has(id) ? hex : [])),
  ]);
  return [...hexes]
    .filter((hex) => isOnGrid(grid, hex))
    .map((hex) => {
      const { x, y } = centreOf(grid, hex);
      return (
        <g key={hex} className={classes.note} transform={`translate(${x - 0.5} ${y - 0.42}) scale(0.03)`}>
          <circle r={10} />
          <IconFeather x={-7} y={-7} size={14} />
        </g>
      );
    });
}
