import type { Grid } from '../../../1-core/hexes/grid';
import { columnOfHex, type Hex, hexIn, rowOfHex } from '../../../1-core/hexes/hex';
import { centreOf, HEX_SPAN, type Point } from '../../../1-core/hexes/plane';
import type { Fit } from '../../map/records';
import { type ColourAt, contrastAlong } from './picture';

/** A grid that three clicks have laid on a picture. `far` is the hex of the last. */
export interface Laid {
  grid: Grid;
  fit: Fit;
  far: Hex;
  picture: ColourAt;
}

/** Where 1 is the middle of a side. It is wide, since the clicks are only near the centres. */
const ACROSS_A_SIDE = Array.from({ length: 21 }, (_, step) => 0.65 + 0.035 * step);
/** A picture whose sides differ in brightness by less has no lines. */
const FAINTEST_LINE = 40;
/** A side has a line if it is this share as strong as the usual one. */
const SHARE_OF_A_LINE = 0.35;

/**
 * Whether the printed odd columns sit lower, though the grid has the even ones lower; or the same of rows, with pointy tops.
 * Hex 0101 then touches both 0201 and 0202 at a slant, and a click on 0202 looks just like a click on an even grid's 0201.
 */
export function hasOddOffset(laid: Laid): boolean {
  const { grid, far } = laid;
  const shareWithLines = lineFinder(laid);
  if (grid.offset === 'odd' || !shareWithLines) return false;
  const flat = grid.top === 'flat';
  const evens = upTo(flat ? columnOfHex(far) : rowOfHex(far)).filter((number) => number % 2 === 0);
  /** The hexes that this grid leaves out, or spots so far along from them. */
  const outer = (along: number): Point[] =>
    evens.map((number) => {
      const [first, step] = [
        centreOf(grid, flat ? hexIn(number, 1) : hexIn(1, number)),
        turned(grid, along, -HEX_SPAN),
      ];
      return { x: first.x + step.x, y: first.y + step.y };
    });
  const side = [turned(grid, 0.75, -HEX_SPAN / 4)];
  // A frame or a title runs on between those hexes, as their own sides do not.
  return (shareWithLines(outer(0), side) ?? 0) > 0.7 && (shareWithLines(outer(0.75), side) ?? 1) < 0.3;
}

/** The grid without the columns and rows that lie in the picture's blank margin. */
export function withoutMargin(laid: Laid): Grid {
  const { grid, far } = laid;
  const shareWithLines = lineFinder(laid);
  if (!shareWithLines) return grid;
  const slanted = [turned(grid, 0.75, HEX_SPAN / 4), turned(grid, 0.75, -HEX_SPAN / 4)];
  const straight = [turned(grid, 0, HEX_SPAN / 2)];
  const [right, lower] = grid.top === 'flat' ? [slanted, straight] : [straight, slanted];
  const lastPrinted = (from: number, most: number, hexesOf: (number: number) => Hex[], sides: Point[]): number => {
    const centresOf = (number: number): Point[] => hexesOf(number).map((hex) => centreOf(grid, hex));
    const blank = upTo(most).find((number) => number > from && (shareWithLines(centresOf(number), sides) ?? 1) < 0.2);
    return blank ? blank - 1 : most;
  };
  const [columns, rows] = [upTo(columnOfHex(far)), upTo(rowOfHex(far))];
  return {
    ...grid,
    columns: lastPrinted(columns.length, grid.columns, (column) => rows.map((row) => hexIn(column, row)), right),
    rows: lastPrinted(rows.length, grid.rows, (row) => columns.map((column) => hexIn(column, row)), lower),
  };
}

/** The share of these hexes' sides that have a line. Null if they all lie off the picture. */
type ShareWithLines = (centres: Point[], sides: Point[]) => number | null;

/** Null for a picture without lines, as judged by the hexes between the first and the far one. */
function lineFinder({ grid, fit, far, picture }: Laid): ShareWithLines | null {
  const contrasts = (centres: Point[], sides: Point[]): number[] =>
    centres.flatMap((centre) =>
      sides.flatMap((side) => contrastAlong(picture, fit, centre, side, ACROSS_A_SIDE) ?? []),
    );
  const [columns, rows] = [columnOfHex(far), rowOfHex(far)];
  const diagonal = upTo(columns).map((column) => centreOf(grid, hexIn(column, Math.ceil((column * rows) / columns))));
  const inside = contrasts(diagonal, [turned(grid, 0.75, HEX_SPAN / 4)]).sort((a, b) => a - b);
  const usual = inside[Math.floor(inside.length / 2)] ?? 0;
  if (usual < FAINTEST_LINE) return null;
  return (centres, sides) => {
    const found = contrasts(centres, sides);
    return found.length > 0 ? found.filter((each) => each > SHARE_OF_A_LINE * usual).length / found.length : null;
  };
}

/** A step on a grid with flat tops, as it is on this one. */
function turned({ top }: Grid, x: number, y: number): Point {
  return top === 'flat' ? { x, y } : { x: y, y: x };
}

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
