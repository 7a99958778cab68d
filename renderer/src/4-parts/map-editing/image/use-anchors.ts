import type { Layout } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import type { Fit } from '@warledger/shared/3-war/map/records';
import { nameFarHex } from '@warledger/shared/3-war/map-editing/image/far-hex';
import {
  type Anchor,
  FIRST_HEX,
  fitThrough,
  gridCovering,
  readNeighbour,
  renumbered,
} from '@warledger/shared/3-war/map-editing/image/fitting';
import { toImage } from '@warledger/shared/3-war/map-editing/image/picture';
import { hasOddOffset, type Laid, withoutMargin } from '@warledger/shared/3-war/map-editing/image/printed-grid';
import { useState } from 'react';
import type { FitValues, TrialFit } from './fit-values';
import type { ChosenImage } from './read-image';

interface Anchoring {
  /** The first hex, one that touches it, and a far one, as far as they have been clicked. */
  anchors: Anchor[];
  /** The last click could not be used. */
  missed: boolean;
  click: (pixel: Point) => void;
  renameFar: (hex: Hex) => void;
  clear: () => void;
}

type GridSize = Pick<FitValues['grid'], 'columns' | 'rows'>;

/** Without `size`, the columns and rows stay as they are. */
export type OnFit = (layout: Layout, fit: Fit, size?: GridSize) => void;

const TO_THE_EDGES = { columns: null, rows: null };

/** The three clicks that fit a grid. Any further click takes the place of the third. */
export function useAnchors({ grid, fit }: TrialFit, { image, picture }: ChosenImage, onFit: OnFit): Anchoring {
  const [clicked, setClicked] = useState({ offset: grid.offset, anchors: [] as Anchor[] });
  const [missed, setMissed] = useState(false);
  // The GM may have chosen the other offset since.
  const anchors = clicked.anchors.map((each) => (clicked.offset === grid.offset ? each : renumbered(each, grid)));
  const [first, second, far] = anchors;

  const settle = (layout: Layout, next: Anchor[], found: Fit | null, size?: GridSize): void => {
    setMissed(!found);
    if (!found) return;
    setClicked({ offset: layout.offset, anchors: next });
    onFit(layout, found, size);
  };
  const layThrough = (layout: Layout, next: Anchor[]): Laid | null => {
    const [found, last] = [fitThrough(layout, next), next.at(-1)];
    return found && last ? { grid: gridCovering(layout, found, image), fit: found, far: last.hex, picture } : null;
  };
  /** Once the far hex is named, the printed lines show the offset and where the hexes stop. */
  const finish = (next: Anchor[]): void => {
    const laid = layThrough(grid, next);
    // After the third click the offset is the GM's to change.
    const turns = laid && !far && hasOddOffset(laid);
    const layout: Layout = turns ? { top: grid.top, offset: 'odd' } : grid;
    const named = turns ? next.map((each) => renumbered(each, layout)) : next;
    const final = turns ? layThrough(layout, named) : laid;
    settle(layout, named, final?.fit ?? null, final ? printedSize(final) : undefined);
  };
  const click = (pixel: Point): void => {
    if (!first) {
      const now = toImage(fit, centreOf(grid, FIRST_HEX));
      const moved = { ...fit, x: fit.x + pixel.x - now.x, y: fit.y + pixel.y - now.y };
      settle(grid, [{ hex: FIRST_HEX, pixel }], moved);
    } else if (!second) {
      const neighbour = readNeighbour(first.pixel, pixel, grid);
      const layout = neighbour?.layout ?? grid;
      const next = neighbour ? [first, { hex: neighbour.hex, pixel }] : [];
      settle(layout, next, neighbour && fitThrough(layout, next), TO_THE_EDGES);
    } else {
      const hex = nameFarHex(grid, fit, first.pixel, pixel, picture);
      // The second half of a double click.
      if (hex !== second.hex) finish([first, second, { hex, pixel }]);
    }
  };
  return {
    anchors,
    missed,
    click,
    renameFar: (hex) => first && second && far && finish([first, second, { ...far, hex }]),
    clear() {
      setClicked({ ...clicked, anchors: [] });
      setMissed(false);
    },
  };
}

/** Left blank where the hexes run to the image's edge. */
function printedSize(laid: Laid): GridSize {
  const { columns, rows } = withoutMargin(laid);
  return { columns: columns < laid.grid.columns ? columns : null, rows: rows < laid.grid.rows ? rows : null };
}
