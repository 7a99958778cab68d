import type { Grid } from '@warledger/shared/1-core/hexes/grid';
import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { type RefObject, useEffect } from 'react';
import type { MapHandle } from '../../../4-parts/map/MapCanvas';
import { useWantedHex } from '../showing';

/** Pixels left between a hex and the side panel. */
const CLEARANCE = 44;

/** Brings each hex that is asked for into the part of the map that the side panel leaves clear. */
export function useBringIntoView(
  grid: Grid,
  map: RefObject<MapHandle | null>,
  panel: RefObject<HTMLElement | null>,
): void {
  const { wanted } = useWantedHex();
  useEffect(() => {
    if (!wanted) return;
    // By then the map has its size, and the panel its contents.
    const frame = requestAnimationFrame(() => {
      const [handle, cover] = [map.current, panel.current];
      useWantedHex.setState({ wanted: null });
      if (!handle || !cover) return;
      const { offsetLeft, offsetTop, offsetHeight } = cover;
      if (wanted.centred) handle.centreOn(wanted.hex);
      const { x, y } = handle.pixelOf(centreOf(grid, wanted.hex));
      const isBeside = offsetHeight > 0 && (wanted.centred || y < offsetTop + offsetHeight + CLEARANCE);
      const furthest = wanted.centred ? offsetLeft / 2 : offsetLeft - CLEARANCE;
      if (isBeside && x > furthest) handle.panBy(x - furthest, 0);
      handle.reveal(wanted.hex);
    });
    return () => cancelAnimationFrame(frame);
  }, [wanted, grid, map, panel]);
}
