import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { mapOf } from '@warledger/shared/3-war/map/records';
import type { ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { Pin } from '../board/marks';
import { marchMadeUpOf } from '../detachments';
import { useSelection } from '../selection';
import { stopsOf } from './orders';
import { usePencil } from './pencil';

/** The selected column's waypoints and goal, numbered as the side panel lists them. */
export function RouteHandles(): ReactNode {
  const war = useWar();
  const grid = mapOf(war)?.grid;
  const march = marchMadeUpOf(war, useSelection().units);
  const drawing = usePencil(({ pencilled }) => pencilled !== null);
  if (!grid || !march || drawing) return null;
  const stops = stopsOf(war, march);
  return [...stops.entries()].map(([index, hex]) => (
    <Pin key={index} at={centreOf(grid, hex)}>
      {index < stops.length - 1 && index + 1}
    </Pin>
  ));
}
