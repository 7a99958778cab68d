import { z } from 'zod';
import { whole } from '../values/fields';
import { columnOfHex, type Hex, hexIn, rowOfHex } from './hex';

export const MOST_ACROSS = 300;

export const gridSchema = z.object({
  top: z.enum(['flat', 'pointy']),
  /** Which columns of a flat-topped grid sit half a hex lower, or which rows of a pointy one half a hex to the right. */
  offset: z.enum(['odd', 'even']),
  columns: whole(1, MOST_ACROSS),
  rows: whole(1, MOST_ACROSS),
});
export type Grid = z.infer<typeof gridSchema>;
export type Layout = Pick<Grid, 'top' | 'offset'>;

/** A hex's sides, clockwise: from the north on a flat-topped grid, and from the north-east on a pointy one. */
export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function opposite(direction: Direction): Direction {
  return ((direction + 3) % 6) as Direction;
}

export function isOnGrid({ columns, rows }: Grid, hex: Hex): boolean {
  const column = columnOfHex(hex);
  const row = rowOfHex(hex);
  return column >= 1 && column <= columns && row >= 1 && row <= rows;
}

/** A hex's place in an array that runs along each row in turn. */
export function cellOf({ columns }: Grid, hex: Hex): number {
  return (rowOfHex(hex) - 1) * columns + columnOfHex(hex) - 1;
}

export function hexOfCell({ columns }: Grid, cell: number): Hex {
  return hexIn((cell % columns) + 1, Math.floor(cell / columns) + 1);
}

export function hexesOf(grid: Grid): Hex[] {
  return Array.from({ length: grid.columns * grid.rows }, (_, cell) => hexOfCell(grid, cell));
}

/** Whether a hex's column (flat tops) or row (pointy tops) is one of those that are pushed half a hex along. */
export function isPushed({ top, offset }: Layout, hex: Hex): boolean {
  return (top === 'flat' ? columnOfHex(hex) : rowOfHex(hex)) % 2 === (offset === 'odd' ? 1 : 0);
}

/** What to add to a hex to step in each direction, from a hex that is not pushed and from one that is. */
const STEPS = {
  flat: [
    [hexIn(0, -1), hexIn(1, -1), hexIn(1, 0), hexIn(0, 1), hexIn(-1, 0), hexIn(-1, -1)],
    [hexIn(0, -1), hexIn(1, 0), hexIn(1, 1), hexIn(0, 1), hexIn(-1, 1), hexIn(-1, 0)],
  ],
  pointy: [
    [hexIn(0, -1), hexIn(1, 0), hexIn(0, 1), hexIn(-1, 1), hexIn(-1, 0), hexIn(-1, -1)],
    [hexIn(1, -1), hexIn(1, 0), hexIn(1, 1), hexIn(0, 1), hexIn(-1, 0), hexIn(0, -1)],
  ],
} as const;

/** Null at the edge of the grid. */
export function stepFrom(grid: Grid, hex: Hex, direction: Direction): Hex | null {
  const next = hex + STEPS[grid.top][isPushed(grid, hex) ? 1 : 0][direction];
  return isOnGrid(grid, next) ? next : null;
}

export function neighbours(grid: Grid, hex: Hex): Hex[] {
  return DIRECTIONS.flatMap((direction) => stepFrom(grid, hex, direction) ?? []);
}

/** Undefined unless they are neighbours. */
export function directionTo(grid: Grid, from: Hex, to: Hex): Direction | undefined {
  return DIRECTIONS.find((direction) => stepFrom(grid, from, direction) === to);
}

/** In steps. */
export function distance(layout: Layout, from: Hex, to: Hex): number {
  const columns = columnOfHex(to) - columnOfHex(from);
  const rows = rowOfHex(to) - rowOfHex(from);
  const push = (Number(isPushed(layout, to)) - Number(isPushed(layout, from))) / 2;
  const across = Math.abs(layout.top === 'flat' ? columns : rows);
  const along = Math.abs((layout.top === 'flat' ? rows : columns) + push);
  // Each step across also goes half a hex along.
  return across + Math.max(0, along - across / 2);
}

/** The hexes no more than so many steps from one, itself among them. */
export function within(grid: Grid, centre: Hex, steps: number): Hex[] {
  const hexes: Hex[] = [];
  const [column, row] = [columnOfHex(centre), rowOfHex(centre)];
  for (let y = Math.max(1, row - steps); y <= Math.min(grid.rows, row + steps); y++) {
    for (let x = Math.max(1, column - steps); x <= Math.min(grid.columns, column + steps); x++) {
      if (distance(grid, centre, hexIn(x, y)) <= steps) hexes.push(hexIn(x, y));
    }
  }
  return hexes;
}
