import { type Grid, type Layout, MOST_ACROSS } from '../../../1-core/hexes/grid';
import { columnOfHex, type Hex, hexIn, rowOfHex } from '../../../1-core/hexes/hex';
import { centreOf, HEX_SPAN, type Point } from '../../../1-core/hexes/plane';
import type { Fit } from '../../map/records';
import { type ImageSize, toImage, toPlane } from './picture';

export const FIRST_HEX = hexIn(1, 1);

/** The GM's word that a hex's centre is at a pixel of the image. */
export interface Anchor {
  hex: Hex;
  pixel: Point;
}

/**
 * Which hex the second click was in, by its bearing from the first in degrees clockwise from east, and what that tells
 * of the layout. A neighbour straight across or down does not show which hexes are pushed along.
 */
const NEIGHBOURS: { bearing: number; hex: Hex; layout: Partial<Layout> }[] = [
  { bearing: -30, hex: hexIn(2, 1), layout: { top: 'flat', offset: 'odd' } },
  { bearing: 0, hex: hexIn(2, 1), layout: { top: 'pointy' } },
  { bearing: 30, hex: hexIn(2, 1), layout: { top: 'flat', offset: 'even' } },
  { bearing: 60, hex: hexIn(1, 2), layout: { top: 'pointy', offset: 'even' } },
  { bearing: 90, hex: hexIn(1, 2), layout: { top: 'flat' } },
  { bearing: 120, hex: hexIn(1, 2), layout: { top: 'pointy', offset: 'odd' } },
];
const BEARING_LEEWAY = 15;
/** In pixels. Two clicks that are closer are one double click. */
const SMALLEST_SPAN = 6;

/** Reads the layout from the centres of the first hex and of one that touches it. Null if no neighbour can lie there. */
export function readNeighbour(first: Point, second: Point, layout: Layout): { layout: Layout; hex: Hex } | null {
  const [across, down] = [second.x - first.x, second.y - first.y];
  const bearing = (Math.atan2(down, across) * 180) / Math.PI;
  const found = NEIGHBOURS.find((each) => Math.abs(each.bearing - bearing) <= BEARING_LEEWAY);
  if (!found || Math.hypot(across, down) < SMALLEST_SPAN) return null;
  return { layout: { ...layout, ...found.layout }, hex: found.hex };
}

/** The same spot, as it is numbered once the grid has turned to this offset from the other, with 0101 kept in place. */
export function renumbered({ hex, pixel }: Anchor, { top, offset }: Layout): Anchor {
  const [column, row] = [columnOfHex(hex), rowOfHex(hex)];
  const moved = (number: number, line: number): number =>
    line % 2 === 1 ? number : Math.max(1, number + (offset === 'odd' ? 1 : -1));
  return { pixel, hex: top === 'flat' ? hexIn(column, moved(row, column)) : hexIn(moved(column, row), row) };
}

/** Anchors that are closer than this along an axis cannot tell a stretch from a slip of the hand. */
const SPREAD_FOR_STRETCH = 2.9;

/** The fit that passes closest to the anchors, by least squares. Null unless they are in two hexes, the right way up. */
export function fitThrough(layout: Layout, anchors: readonly Anchor[]): Fit | null {
  const [x, y] = [sumsAlong('x', layout, anchors), sumsAlong('y', layout, anchors)];
  const regular = (x.covariance + y.covariance) / (x.variance + y.variance);
  const scaleOf = (axis: Sums): number =>
    axis.spread > SPREAD_FOR_STRETCH ? axis.covariance / axis.variance : regular;
  const [scaleX, scaleY] = [scaleOf(x), scaleOf(y)];
  if (!(scaleX > 0 && scaleY > 0)) return null;
  return { x: x.pixel - x.point * scaleX, y: y.pixel - y.point * scaleY, scaleX, scaleY };
}

/** `point` and `pixel` are means. */
type Sums = Record<'point' | 'pixel' | 'spread' | 'variance' | 'covariance', number>;

function sumsAlong(axis: keyof Point, layout: Layout, anchors: readonly Anchor[]): Sums {
  const pairs = anchors.map(({ hex, pixel }) => ({ point: centreOf(layout, hex)[axis], pixel: pixel[axis] }));
  const mean = (of: (pair: (typeof pairs)[number]) => number): number =>
    pairs.reduce((sum, pair) => sum + of(pair), 0) / pairs.length;
  const [point, pixel] = [mean((pair) => pair.point), mean((pair) => pair.pixel)];
  const points = pairs.map((pair) => pair.point);
  return {
    point,
    pixel,
    spread: Math.max(...points) - Math.min(...points),
    variance: mean((pair) => (pair.point - point) ** 2),
    covariance: mean((pair) => (pair.point - point) * (pair.pixel - pixel)),
  };
}

/** A hex that the image's edge cuts through its centre is left out. */
const EDGE_MARGIN = 0.3;

/** The grid that reaches the image's right and lower edges, as far as a grid can. */
export function gridCovering({ top, offset }: Layout, fit: Fit, { width, height }: ImageSize): Grid {
  const corner = toPlane(fit, { x: width, y: height });
  const step = stepOf(top);
  const first = top === 'flat' ? { x: 1, y: step.y / 2 } : { x: step.x / 2, y: 1 };
  const count = (axis: keyof Point): number =>
    Math.min(MOST_ACROSS, Math.max(1, 1 + Math.floor((corner[axis] - EDGE_MARGIN - first[axis]) / step[axis])));
  return { top, offset, columns: count('x'), rows: count('y') };
}

/** A fit in figures that a GM can measure, all in pixels: the centre of hex 0101, and the steps to the next column and row. */
export interface Spacing {
  left: number;
  top: number;
  across: number;
  down: number;
}

export function spacingOf(layout: Layout, fit: Fit): Spacing {
  const { x, y } = toImage(fit, centreOf(layout, FIRST_HEX));
  const step = stepOf(layout.top);
  return { left: x, top: y, across: step.x * fit.scaleX, down: step.y * fit.scaleY };
}

export function fitOf(layout: Layout, { left, top, across, down }: Spacing): Fit {
  const [first, step] = [centreOf(layout, FIRST_HEX), stepOf(layout.top)];
  const [scaleX, scaleY] = [across / step.x, down / step.y];
  return { x: left - first.x * scaleX, y: top - first.y * scaleY, scaleX, scaleY };
}

/** Regular hexes from the image's top left corner, so many to its width. */
export function fitAcross({ top }: Layout, { width }: ImageSize, columns: number): Fit {
  const overhang = top === 'flat' ? 0.5 : HEX_SPAN / 2;
  const scale = width / (stepOf(top).x * columns + overhang);
  return { x: 0, y: 0, scaleX: scale, scaleY: scale };
}

/** On the plane, from one column to the next and from one row to the next. */
function stepOf(top: Layout['top']): Point {
  return top === 'flat' ? { x: 1.5, y: HEX_SPAN } : { x: HEX_SPAN, y: 1.5 };
}
