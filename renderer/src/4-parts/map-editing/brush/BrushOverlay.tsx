import { hexOfCell, within } from '@warledger/shared/1-core/hexes/grid';
import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { groundOf } from '@warledger/shared/3-war/map/chunks';
import type { Ground } from '@warledger/shared/3-war/map/ground';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { memo, type ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { useToolState } from '../../map-tools/tool-state';
import { HexOutline } from '../HexOutline';
import { brushSizeOf, useBrush } from './brush';
import classes from './brush.module.css';

export function BrushOverlay(): ReactNode {
  const war = useWar();
  const { pointed, sketch } = useToolState();
  const brush = useBrush();
  const [ground, size] = [sketch ?? groundOf(war), brushSizeOf(brush)];
  if (!ground) return null;
  return (
    <>
      {mapOf(war)?.image && brush.layer === 'terrain' && <Examples ground={ground} />}
      {pointed && <HexOutline grid={ground.grid} hexes={within(ground.grid, pointed, size === 'fill' ? 0 : size)} />}
    </>
  );
}

/** With more, the GM is painting the map and not giving examples, and the dots would only slow it. */
const MOST_DOTS = 600;

/** A dot on each hex that was painted by hand. Nothing else tells painted plains from a blank hex. */
const Examples = memo(function Examples({ ground: { grid, painted } }: { ground: Ground }): ReactNode {
  const dots: string[] = [];
  for (let cell = painted.indexOf(1); cell >= 0; cell = painted.indexOf(1, cell + 1)) {
    const { x, y } = centreOf(grid, hexOfCell(grid, cell));
    if (dots.push(`M${x} ${y + 0.5}h0.001`) > MOST_DOTS) return null;
  }
  return [classes.dotEdge, classes.dot].map((look) => <path key={look} className={look} d={dots.join('')} />);
});
