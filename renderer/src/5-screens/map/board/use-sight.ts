import type { Grid } from '@warledger/shared/1-core/hexes/grid';
import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { type RefObject, useEffect } from 'react';
import type { MapHandle } from '../../../4-parts/map/MapCanvas';
import { useWantedSight } from '../showing';

/** Pixels left between a hex and the side panel. */
const CLEARANCE = 44;

/** Brings each hex that is asked for into the part of the map that the side panel leaves clear. */
export function useSight(grid: Grid, map: RefObject<MapHandle | null>, panel: RefObject<HTMLElement | null>): void {
  const { sight } = useWantedSight();
  useEffect(() => {
    if (!sight) return;
    // By then the map has its size, and the panel its contents.
    const frame = requestAnimationFrame(() => {
      const [handle, cover] = [map.current, panel.current];
      useWantedSight.setState({ sight: null });
      if (!handle || !cover) return;
      const { offsetLeft, offsetTop, offsetHeight } = cover;
      if (sight.centred) handle.centreOn(sight.hex);
      const { x, y } = handle.pixelOf(centreOf(grid, sight.hex));
      const isBeside = offsetHeight > 0 && (sight.centred || y < offsetTop + offsetHeight + CLEARANCE);
      const furthest = sight.centred ? offsetLeft / 2 : offsetLeft - CLEARANCE;
      if (isBeside && x > furthest) handle.panBy(x - furthest, 0);
      handle.reveal(sight.hex);
    });
    return () => cancelAnimationFrame(frame);
  }, [sight, grid, map, panel]);
}
