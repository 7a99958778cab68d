import type { Layout } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import type { Fit } from '@warledger/shared/3-war/map/records';
import { nameFarHex } from '@warledger/shared/3-war/map-editing/image/far-hex';
import { type Anchor, FIRST_HEX, fitThrough, gridCovering, readNeighbour, renumbered } from '@warledger/shared/3-war/map-editing/image/fitting';
import { pixelOf } from '@warledger/shared/3-war/map-editing/image/picture';
import { hasOddOffset, withoutMargin } from '@warledger/shared/3-war/map-editing/image/printed-grid';
import { useState } from 'react';
import type { FitValues, Trial } from './fit-values';
import type { ChosenImage } from './read-image';

export interface Anchoring {
  /** The first hex, one that touches it, and a far one, as far as they have been clicked. */
  anchors: Anchor[];
  /** The last click could not be used. */
  missed: boolean;
  click: (pixel: Point) => void;
  renameFar: (hex: Hex) => void;
  clear: () => void;
}

/** Without `size`, the columns and rows stay as they are. */
export type OnFit = (layout: Layout, fit: Fit, size?: Pick<FitValues['grid'], 'columns' | 'rows'>) => void;

const TO_THE_EDGES = { columns: null, rows: null };

/** The three clicks that fit a grid. Any further click takes the place of the third. */
export function useAnchors({ grid, fit }: Trial, { image, picture }: ChosenImage, onFit: OnFit): Anchoring {
  const [clicked, setClicked] = useState({ offset: grid.offset, anchors: [] as Anchor[] });
  const [missed, setMissed] = useState(false);
  // The GM may have chosen the other offset since.
  const anchors = clicked.anchors.map((each) => (clicked.offset === grid.offset ? each : renumbered(each, grid)));
  const [first, second, far] = anchors;

  const settle = (layout: Layout, next: Anchor[], found: Fit | null, size?: Parameters<OnFit>[2]): void => {
    setMissed(!found);
    if (!found) return;
    setClicked({ offset: layout.offset, anchors: next });
    onFit(layout, found, size);
  };
  /** With the far hex named, the printed lines can be followed to the image's edges. */
  const finish = (layout: Layout, near: Anchor[], last: Anchor): void => {
    const next = [...near, last];
    const found = fitThrough(layout, next);
    if (!found) return setMissed(true);
    const laid = { grid: gridCovering(layout, found, image), fit: found, far: last.hex, picture };
    if (!far && hasOddOffset(laid)) {
      const odd: Layout = { top: layout.top, offset: 'odd' };
      return finish(odd, near.map((each) => renumbered(each, odd)), renumbered(last, odd));
    }
    const printed = withoutMargin(laid);
    const short = (key: 'columns' | 'rows'): number | null => (printed[key] < laid.grid[key] ? printed[key] : null);
    settle(layout, next, found, { columns: short('columns'), rows: short('rows') });
  };
  const click = (pixel: Point): void => {
    if (!first) {
      const now = pixelOf(fit, centreOf(grid, FIRST_HEX));
      const moved = { ...fit, x: fit.x + pixel.x - now.x, y: fit.y + pixel.y - now.y };
      settle(grid, [{ hex: FIRST_HEX, pixel }], moved);
    } else if (!second) {
      const neighbour = readNeighbour(first.pixel, pixel, grid);
      if (!neighbour) return setMissed(true);
      const next = [first, { hex: neighbour.hex, pixel }];
      settle(neighbour.layout, next, fitThrough(neighbour.layout, next), TO_THE_EDGES);
    } else {
      const hex = nameFarHex(grid, fit, first.pixel, pixel, picture);
      // The second half of a double click.
      if (hex !== second.hex) finish(grid, [first, second], { hex, pixel });
    }
  };
  return {
    anchors,
    missed,
    click,
    renameFar: (hex) => first && second && far && finish(grid, [first, second], { ...far, hex }),
    clear() {
      setClicked({ ...clicked, anchors: [] });
      setMissed(false);
    },
  };
}
