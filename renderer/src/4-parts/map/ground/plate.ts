import type { Box, Pen } from '../geometry';
import type { Look } from '../looks';
import type { GroundPatch } from './patch';

/** One tile while it is being engraved. The pen draws in the plane's units. */
export interface Plate {
  pen: Pen;
  patch: GroundPatch;
  look: Look;
  /** The part of the plane that it shows. */
  box: Box;
  /** CSS pixels in a unit of the plane, and the canvas's pixels in one of those. */
  zoom: number;
  density: number;
}

/** Below this zoom, symbols and lines are drawn larger and fewer than life. */
const LEGIBLE_ZOOM = 10;

/** It goes up in steps, so that the symbols keep their places between one step and the next. */
export function boldnessAt(zoom: number): number {
  return Math.SQRT2 ** Math.max(0, Math.ceil(2 * Math.log2(LEGIBLE_ZOOM / zoom)));
}

/** How far from a hex its terrain can make a difference to the picture. */
export function reachAt(zoom: number): number {
  return 4 + 2 * boldnessAt(zoom);
}

/** The width of an engraved line, in the plane's units. It thickens much more slowly than the map grows. */
export function hairline({ zoom }: Pick<Plate, 'zoom'>): number {
  return Math.max(0.55, 0.7 * (zoom / 20) ** 0.42) / zoom;
}
