import { describe, expect, it } from 'vitest';
import { cellOf, DIRECTIONS, distance, type Grid, hexOfCell, neighbours, opposite, stepFrom, within } from './grid';
import { hexIn, hexName, readHex } from './hex';
import { centreOf, cornersOf, HEX_SPAN, hexAt, lineOf } from './plane';

const GRIDS: Grid[] = (['flat', 'pointy'] as const).flatMap((top) =>
  (['odd', 'even'] as const).map((offset) => ({ top, offset, columns: 7, rows: 6 })),
);
const hexesOf = (grid: Grid) => Array.from({ length: grid.columns * grid.rows }, (_, cell) => hexOfCell(grid, cell));

it('names a hex by column and row, and reads the name as people type it', () => {
  expect([hexIn(3, 2), hexIn(3, 102)].map(hexName)).toEqual(['0302', '003102']);
  expect(['0302', ' 003002', '03.02', '3, 2'].map(readHex)).toEqual(Array(4).fill(hexIn(3, 2)));
  expect(['10102', '0002', '302', 'Ford'].map(readHex)).toEqual(Array(4).fill(null));
});

it.each([
  ['flat', 'even', '0201 0302 0303 0203 0103 0102'],
  ['flat', 'odd', '0201 0301 0302 0203 0102 0101'],
  ['pointy', 'even', '0301 0302 0303 0203 0102 0201'],
  ['pointy', 'odd', '0201 0302 0203 0103 0102 0101'],
] as const)('finds the neighbours of 0202 with %s tops and %s offset', (top, offset, expected) => {
  expect(neighbours({ top, offset, columns: 3, rows: 3 }, hexIn(2, 2)).map(hexName).join(' ')).toBe(expected);
});

describe.each(GRIDS)('with $top tops and $offset offset', (grid) => {
  const hexes = hexesOf(grid);

  it('puts each neighbour across the side that bears its direction', () => {
    for (const hex of hexes) {
      for (const direction of DIRECTIONS) {
        const next = stepFrom(grid, hex, direction);
        if (next === null) continue;
        const [here, there, corners] = [centreOf(grid, hex), centreOf(grid, next), cornersOf(grid, hex)];
        const [first, second] = [corners[direction], corners[(direction + 1) % 6]];
        expect(stepFrom(grid, next, opposite(direction))).toBe(hex);
        expect(Math.hypot(here.x - there.x, here.y - there.y)).toBeCloseTo(HEX_SPAN);
        expect(first.x + second.x).toBeCloseTo(here.x + there.x);
        expect(first.y + second.y).toBeCloseTo(here.y + there.y);
      }
    }
  });

  it('counts the steps that a flood from the hex takes', () => {
    for (const start of hexes) {
      const steps = new Map([[start, 0]]);
      for (const [hex, count] of steps)
        for (const next of neighbours(grid, hex)) steps.set(next, steps.get(next) ?? count + 1);
      expect(hexes.map((hex) => distance(grid, start, hex))).toEqual(hexes.map((hex) => steps.get(hex)));
      expect(hexes.map((hex) => lineOf(grid, start, hex).length - 1)).toEqual(hexes.map((hex) => steps.get(hex)));
      expect(within(grid, start, 2)).toEqual(hexes.filter((hex) => steps.get(hex) <= 2));
    }
  });

  it('finds the hex under a point just inside each of its corners', () => {
    for (const [cell, hex] of hexes.entries()) {
      const centre = centreOf(grid, hex);
      const inside = cornersOf(grid, hex).map(({ x, y }) => ({
        x: x * 0.97 + centre.x * 0.03,
        y: y * 0.97 + centre.y * 0.03,
      }));
      expect(inside.map((point) => hexAt(grid, point))).toEqual(Array(6).fill(hex));
      expect(cellOf(grid, hex)).toBe(cell);
    }
    expect(hexAt(grid, { x: -2, y: 3 })).toBeNull();
  });
});
