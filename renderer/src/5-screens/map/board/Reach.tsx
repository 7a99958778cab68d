import { cellOf } from '@warledger/shared/1-core/hexes/grid';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { reachOf } from '@warledger/shared/3-war/marches/routes';
import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import { useWar } from '../../../3-session/mirror/hooks';
import { outlinesOf } from '../../../4-parts/map/ground/outlines';
import { marchMadeUpOf } from '../detachments';
import { useSelection } from '../selection';
import { pointList } from './marks';
import classes from './marks.module.css';

/** The days for which the selected units' reach is shown, or 0 for none. */
export const useReachDays = create<{ days: number }>(() => ({ days: 0 }));

/** A wash over all that the selected units can reach, with a line where each day would end. */
export function Reach(): ReactNode {
  const war = useWar();
  const { units } = useSelection();
  const { days } = useReachDays();
  const contours = useMemo(
    () => (days > 0 && units.length > 0 ? contoursOf(war, units, days) : []),
    [war, units, days],
  );
  return (
    <g className={classes.reach}>
      {[...contours.entries()].map(([day, contour]) => (
        <path key={day} d={contour} />
      ))}
    </g>
  );
}

function contoursOf(war: War, units: readonly Unit[], days: number): string[] {
  const grid = mapOf(war)?.grid;
  if (!grid) return [];
  const ships = marchMadeUpOf(war, units)?.course?.gait === 'ships';
  const reached = new Map([...reachOf(war, units, days, { ships })].map(([hex, day]) => [cellOf(grid, hex), day]));
  return Array.from({ length: days }, (_, index) =>
    outlinesOf({ grid, origin: { x: 0, y: 0 } }, (cell) => (reached.get(cell) ?? Number.POSITIVE_INFINITY) <= index + 1)
      .map((corners) => `M${pointList(corners)}Z`)
      .join(''),
  );
}
