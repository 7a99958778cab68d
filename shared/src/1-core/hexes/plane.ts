import { DIRECTIONS, distance, type Grid, isPushed, type Layout, neighbours } from './grid';
import { columnOfHex, type Hex, hexIn, rowOfHex } from './hex';

/** On a plane where a hex is 1 from its centre to a corner, and the grid's top left is at 0, 0. */
export interface Point {
  x: number;
  y: number;
}

/** From the centre of a hex to that of a neighbour. */
export const HEX_SPAN = Math.sqrt(3);
/** From one column of flat-topped hexes to the next, or one row of pointy ones. */
const STAGGER = 1.5;

export function centreOf(layout: Layout, hex: Hex): Point {
  const [column, row] = [columnOfHex(hex) - 1, rowOfHex(hex) - 1];
  const start = isPushed(layout, hex) ? 1 : 0.5;
  return layout.top === 'flat'
    ? { x: 1 + STAGGER * column, y: HEX_SPAN * (row + start) }
    : { x: HEX_SPAN * (column + start), y: 1 + STAGGER * row };
}

/** Clockwise. The side in direction `d` runs from corner `d` to the next. */
export function cornersOf(layout: Layout, hex: Hex): Point[] {
  const { x, y } = centreOf(layout, hex);
  return DIRECTIONS.map((direction) => {
    const angle = (Math.PI / 3) * (direction - (layout.top === 'flat' ? 2 : 1.5));
    return { x: x + Math.cos(angle), y: y + Math.sin(angle) };
  });
}

/** The width and height of a box that holds the whole grid. */
export function extentOf({ top, columns, rows }: Grid): Point {
  return top === 'flat'
    ? { x: STAGGER * columns + 0.5, y: HEX_SPAN * (rows + 0.5) }
    : { x: HEX_SPAN * (columns + 0.5), y: STAGGER * rows + 0.5 };
}

/** Drawing asks this many thousand times for a tile, so it makes no lists. */
export function nearestHex({ top, offset, columns, rows }: Grid, { x, y }: Point): Hex {
  const isFlat = top === 'flat';
  const across = isFlat ? x : y;
  const along = isFlat ? y : x;
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  // A point lies between two staggered lines of hexes, and is nearest to a hex of one of them.
  for (let side = 1; side <= 2; side++) {
    const line = Math.min(isFlat ? columns : rows, Math.max(1, Math.floor((across - 1) / STAGGER) + side));
    const start = line % 2 === (offset === 'odd' ? 1 : 0) ? 1 : 0.5;
    const place = Math.min(isFlat ? rows : columns, Math.max(1, Math.round(along / HEX_SPAN - start) + 1));
    const far = (across - 1 - STAGGER * (line - 1)) ** 2 + (along - HEX_SPAN * (place - 1 + start)) ** 2;
    if (far >= least) continue;
    least = far;
    nearest = isFlat ? hexIn(line, place) : hexIn(place, line);
  }
  return nearest;
}

/** Null off the grid. */
export function hexAt(grid: Grid, point: Point): Hex | null {
  const hex = nearestHex(grid, point);
  return gap(centreOf(grid, hex), point) <= 1 ? hex : null;
}

/** The straightest chain of neighbours from one hex to another, both among them. */
export function lineOf(grid: Grid, from: Hex, to: Hex): Hex[] {
  const [start, end] = [centreOf(grid, from), centreOf(grid, to)];
  const steps = distance(grid, from, to);
  const line = [from];
  for (let step = 1, here = from; step <= steps; step++) {
    const onward = neighbours(grid, here).filter((hex) => distance(grid, hex, to) === steps - step);
    const share = step / steps;
    here = closest(grid, onward, { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share });
    line.push(here);
  }
  return line;
}

function gap(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function closest(layout: Layout, hexes: Hex[], point: Point): Hex {
  const far = (hex: Hex): number => gap(centreOf(layout, hex), point);
  return hexes.reduce((best, hex) => (far(hex) < far(best) ? hex : best));
}
