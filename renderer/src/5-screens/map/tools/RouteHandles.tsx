import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { mapOf } from '@warledger/shared/3-war/map/records';
import type { ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { Handle } from '../board/marks';
import { marchMadeUpOf } from '../detachments';
import { useSelection } from '../selection';
import { stopsOf } from './orders';
import { usePencil } from './pencil';

/** Rings the selected column's waypoints and goal, to show that they can be dragged. */
export function RouteHandles(): ReactNode {
  const war = useWar();
  const grid = mapOf(war)?.grid;
  const march = marchMadeUpOf(war, useSelection().units);
  const drawing = usePencil(({ pencilled }) => pencilled !== null);
  if (!grid || !march || drawing) return null;
  return [...new Set(stopsOf(war, march))].map((hex) => <Handle key={hex} at={centreOf(grid, hex)} />);
}
