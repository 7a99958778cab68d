import type { Layout } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import type { Fit } from '@warledger/shared/3-war/map/records';
import { nameFarHex } from '@warledger/shared/3-war/map-editing/image/far-hex';
import { type Anchor, FIRST_HEX, fitThrough, readNeighbour } from '@warledger/shared/3-war/map-editing/image/fitting';
import { type Picture, pixelOf } from '@warledger/shared/3-war/map-editing/image/picture';
import { useState } from 'react';
import type { Trial } from './fit-values';

export interface Anchoring {
  /** The first hex, one that touches it, and a far one, as far as they have been clicked. */
  anchors: Anchor[];
  /** The last click could not be used. */
  missed: boolean;
  click: (pixel: Point) => void;
  renameFar: (hex: Hex) => void;
  clear: () => void;
}

/** The three clicks that fit a grid. Any further click takes the place of the third. */
export function useAnchors(
  { grid, fit }: Trial,
  picture: Picture,
  onFit: (layout: Layout, fit: Fit, afresh: boolean) => void,
): Anchoring {
  const [anchors, setAnchors] = useState<Anchor[]>([]);
  const [missed, setMissed] = useState(false);
  const [first, second, far] = anchors;

  const settle = (layout: Layout, next: Anchor[], found = fitThrough(layout, next)): void => {
    setMissed(!found);
    if (!found) return;
    setAnchors(next);
    onFit(layout, found, next.length === 2);
  };
  const click = (pixel: Point): void => {
    if (!first) {
      const now = pixelOf(fit, centreOf(grid, FIRST_HEX));
      const moved = { ...fit, x: fit.x + pixel.x - now.x, y: fit.y + pixel.y - now.y };
      settle(grid, [{ hex: FIRST_HEX, pixel }], moved);
    } else if (!second) {
      const neighbour = readNeighbour(first.pixel, pixel, grid);
      if (neighbour) settle(neighbour.layout, [first, { hex: neighbour.hex, pixel }]);
      else setMissed(true);
    } else {
      const hex = nameFarHex(grid, fit, first.pixel, pixel, picture);
      // The second half of a double click.
      if (hex !== second.hex) settle(grid, [first, second, { hex, pixel }]);
    }
  };
  return {
    anchors,
    missed,
    click,
    renameFar: (hex) => first && second && far && settle(grid, [first, second, { ...far, hex }]),
    clear() {
      setAnchors([]);
      setMissed(false);
    },
  };
}
