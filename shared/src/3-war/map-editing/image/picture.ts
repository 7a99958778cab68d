import type { Point } from '../../../1-core/hexes/plane';
import type { Fit } from '../../map/records';

export interface ImageSize {
  width: number;
  height: number;
}

/** A map's image, or a reduced copy of it: four bytes for each pixel, row by row, laid on white paper. */
interface Pixels extends ImageSize {
  data: ArrayLike<number>;
}

export type Colour = [red: number, green: number, blue: number];

/** The colour at a pixel of the full image, or null off it. */
export type ColourAt = (pixel: Point) => Colour | null;

export function samplerOf({ data, width, height }: Pixels, full: ImageSize): ColourAt {
  return (pixel) => {
    const x = Math.floor((pixel.x * width) / full.width);
    const y = Math.floor((pixel.y * height) / full.height);
    if (x < 0 || y < 0 || x >= width || y >= height) return null;
    const start = 4 * (y * width + x);
    return [data[start] ?? 0, data[start + 1] ?? 0, data[start + 2] ?? 0];
  };
}

export function toImage({ x, y, scaleX, scaleY }: Fit, point: Point): Point {
  return { x: x + point.x * scaleX, y: y + point.y * scaleY };
}

export function toPlane({ x, y, scaleX, scaleY }: Fit, pixel: Point): Point {
  return { x: (pixel.x - x) / scaleX, y: (pixel.y - y) / scaleY };
}

/** How much the brightness changes among the points that lie so many `step`s from `from`. Null if any is off the picture. */
export function contrastAlong(
  picture: ColourAt,
  fit: Fit,
  from: Point,
  step: Point,
  reaches: readonly number[],
): number | null {
  let [darkest, lightest] = [Infinity, 0];
  for (const reach of reaches) {
    const colour = picture(toImage(fit, { x: from.x + step.x * reach, y: from.y + step.y * reach }));
    if (!colour) return null;
    const brightness = colour[0] + colour[1] + colour[2];
    [darkest, lightest] = [Math.min(darkest, brightness), Math.max(lightest, brightness)];
  }
  return lightest - darkest;
}
