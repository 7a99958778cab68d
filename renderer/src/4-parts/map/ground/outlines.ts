import { cellOf, DIRECTIONS, type Direction, hexOfCell, stepFrom } from '@warledger/shared/1-core/hexes/grid';
import { type Hex, hexIn } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, cornersOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import { between, pathOf } from '../geometry';
import { type Waves, wavered } from './chance';
import { centreIn, type GroundPatch } from './patch';
import type { Plate } from './plate';

const SHORE: Waves = [
  [0.33, 0.2],
  [1.05, 0.085],
  [2.9, 0.028],
];

/** From a hex's centre to each of its corners. */
export function spokesOf({ grid }: Pick<GroundPatch, 'grid'>): Point[] {
  const centre = centreOf(grid, hexIn(1, 1));
  return cornersOf(grid, hexIn(1, 1)).map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }));
}

/** The corners round each group of hexes, clockwise, and the other way round each hole. */
export function outlinesOf(patch: Pick<GroundPatch, 'grid' | 'origin'>, isIn: (cell: number) => boolean): Point[][] {
  const { grid } = patch;
  const spokes = spokesOf(patch);
  const fellow = (hex: Hex, side: Direction): Hex | null => {
    const next = stepFrom(grid, hex, side);
    return next !== null && isIn(cellOf(grid, next)) ? next : null;
  };
  const walked = new Uint8Array(grid.columns * grid.rows);
  const walk = (start: Hex, first: Direction): Point[] => {
    const corners: Point[] = [];
    let [hex, side] = [start, first];
    do {
      const [cell, centre, spoke = centre] = [cellOf(grid, hex), centreIn(patch, hex), spokes[side]];
      walked[cell] = (walked[cell] ?? 0) | (1 << side);
      corners.push({ x: centre.x + spoke.x, y: centre.y + spoke.y });
      const ahead = fellow(hex, turned(side, 1));
      [hex, side] = ahead === null ? [hex, turned(side, 1)] : [ahead, turned(side, 5)];
    } while (hex !== start || side !== first);
    return corners;
  };
  const outlines: Point[][] = [];
  for (let cell = 0; cell < walked.length; cell++) {
    if (!isIn(cell)) continue;
    const hex = hexOfCell(grid, cell);
    for (const side of DIRECTIONS) {
      if (!((walked[cell] ?? 0) & (1 << side)) && fellow(hex, side) === null) outlines.push(walk(hex, side));
    }
  }
  return outlines;
}

/** A group of hexes as a hand would draw it, with no trace of their corners. */
export function shapeOf({ patch, zoom }: Plate, isIn: (cell: number) => boolean): Path2D {
  const roundings = zoom < 5 ? 1 : zoom < 14 ? 2 : zoom < 50 ? 3 : 4;
  const drawn = outlinesOf(patch, isIn).map((corners) => {
    let line = alongSides(corners, [0.5]);
    for (let pass = 0; pass < roundings; pass++) line = alongSides(line, [0.25, 0.75]);
    return line.map((point) => wavered(point, SHORE));
  });
  return pathOf(drawn, true);
}

function alongSides(loop: Point[], shares: number[]): Point[] {
  const points: Point[] = [];
  loop.forEach((point, index) => {
    for (const share of shares) points.push(between(point, loop[(index + 1) % loop.length] ?? point, share));
  });
  return points;
}

function turned(side: Direction, by: number): Direction {
  return ((side + by) % 6) as Direction;
}
