import { cellOf, type Grid } from '../../1-core/hexes/grid';
import { hexAt } from '../../1-core/hexes/plane';
import type { Fit } from '../../3-war/map/records';
import { UNKNOWN } from './map-view';

/** Which hexes may be shown, and where they lie on the GM's image. */
export interface Stencil {
  grid: Grid;
  /** A players' view's. */
  terrain: Uint8Array;
  fit: Fit;
}

/** Part of an image, as red, green, blue and opacity for each pixel, row by row. */
interface ImagePart {
  data: Uint8ClampedArray;
  left: number;
  top: number;
  width: number;
}

/** Sets to nothing each pixel whose middle is in no explored hex. That takes the image's margins too. */
export function eraseUnexplored({ data, left, top, width }: ImagePart, { grid, terrain, fit }: Stencil): void {
  const point = { x: 0, y: 0 };
  for (let pixel = 0; 4 * pixel < data.length; pixel++) {
    point.x = (left + (pixel % width) + 0.5 - fit.x) / fit.scaleX;
    point.y = (top + Math.floor(pixel / width) + 0.5 - fit.y) / fit.scaleY;
    const hex = hexAt(grid, point);
    if (hex === null || terrain[cellOf(grid, hex)] === UNKNOWN) data.fill(0, 4 * pixel, 4 * pixel + 4);
  }
}
