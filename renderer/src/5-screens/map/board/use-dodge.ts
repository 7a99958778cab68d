import type { Grid } from '@warledger/shared/1-core/hexes/grid';
import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { type RefObject, useEffect, useState } from 'react';
import type { MapHandle } from '../../../4-parts/map/MapCanvas';
import { useToolState } from '../../../4-parts/map-tools/tool-state';

/** How near the pointer may come, in pixels. */
const CLEARANCE = 60;

/** Whether a card that follows a drag has had to cross to the left, so as not to hide what is pointed at. */
export function useDodge(
  dodges: boolean,
  grid: Grid,
  map: RefObject<MapHandle | null>,
  card: RefObject<HTMLElement | null>,
): boolean {
  const [crossed, setCrossed] = useState(false);
  useEffect(() => {
    if (!dodges) return;
    const stop = useToolState.subscribe(({ pointed }) => {
      const width = card.current?.parentElement?.clientWidth;
      if (!pointed || !map.current || !card.current || !width) return;
      const { x } = map.current.pixelOf(centreOf(grid, pointed));
      const room = Math.min(card.current.offsetWidth + CLEARANCE, width / 2);
      setCrossed((was) => x > width - room || (was && x > room));
    });
    return () => {
      stop();
      setCrossed(false);
    };
  }, [dodges, grid, map, card]);
  return crossed;
}
