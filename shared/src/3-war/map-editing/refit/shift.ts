import { type Grid, isOnGrid } from '../../../1-core/hexes/grid';
import { columnOfHex, type Hex, hexIn, rowOfHex } from '../../../1-core/hexes/hex';
import { centreOf, hexAt, nearestHex, type Point } from '../../../1-core/hexes/plane';
import type { MapImage } from '../../map/records';
import { toImage, toPlane } from '../image/picture';

/** How the hexes of an old grid answer to those of a new one. Null is a hex with no counterpart. */
export interface Shift {
  grid: Grid;
  forth: (old: Hex) => Hex | null;
  back: (fresh: Hex) => Hex | null;
  /** The hex of the new grid that is closest to an old one. */
  nearest: (old: Hex) => Hex;
}

export function shiftByNumber(old: Grid, grid: Grid): Shift {
  return {
    grid,
    forth: (hex) => (isOnGrid(grid, hex) ? hex : null),
    back: (hex) => (isOnGrid(old, hex) ? hex : null),
    nearest: (hex) => hexIn(Math.min(grid.columns, columnOfHex(hex)), Math.min(grid.rows, rowOfHex(hex))),
  };
}

interface Fitted {
  grid: Grid;
  image: MapImage;
}

/** Two images are taken to show the same land, whatever their sizes. */
export function shiftByPicture(old: Fitted, fresh: Fitted): Shift {
  return {
    grid: fresh.grid,
    forth: (hex) => hexAt(fresh.grid, carried(hex, old, fresh)),
    back: (hex) => hexAt(old.grid, carried(hex, fresh, old)),
    nearest: (hex) => nearestHex(fresh.grid, carried(hex, old, fresh)),
  };
}

function carried(hex: Hex, { grid, image: from }: Fitted, { image: to }: Fitted): Point {
  const { x, y } = toImage(from.fit, centreOf(grid, hex));
  return toPlane(to.fit, { x: (x * to.width) / from.width, y: (y * to.height) / from.height });
}
