import { cellOf, type Grid, hexOfCell, neighbours } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, nearestHex, type Point } from '@warledger/shared/1-core/hexes/plane';
import type { PolityColour } from '@warledger/shared/3-war/polity/records';
import { colourOf, type MapView, UNKNOWN } from '@warledger/shared/5-papers/map/map-view';
import { type Box, boxOfGrid, clamp, pitchOf } from '../geometry';

/**
 * The ground under one tile and a margin round it, as a small grid of its own. It runs on past the map's edge, and a
 * little way under unknown hexes, so that no coast or border is drawn where there is none.
 */
export interface GroundPatch {
  grid: Grid;
  /** Where its grid begins, on the map's plane. */
  origin: Point;
  /** The whole map's grid, on that plane. */
  extent: Box;
  terrain: Uint8Array;
  rivers: Uint8Array;
  roads: Uint8Array;
  holders: Uint16Array;
  /** By holder, less 1. */
  colours: (PolityColour | null)[];
  unknown: Uint8Array;
  offMap: Uint8Array;
}

/** How many rings of unknown hexes take after their known neighbours. */
const RINGS_GUESSED = 2;

export function cutPatch(view: MapView, box: Box): GroundPatch {
  const { ground } = view;
  const pitch = pitchOf(ground.grid);
  // An even number of columns and rows is skipped, so that the same ones are pushed.
  const skipped = (start: number, step: number): number => 2 * Math.floor((start / step - 1) / 2);
  const [left, top] = [skipped(box.left, pitch.x), skipped(box.top, pitch.y)];
  const [columns, rows] = [Math.ceil(box.right / pitch.x) - left, Math.ceil(box.bottom / pitch.y) - top];
  const layer = (): Uint8Array => new Uint8Array(columns * rows);
  const patch: GroundPatch = {
    grid: { ...ground.grid, columns, rows },
    origin: { x: left * pitch.x, y: top * pitch.y },
    extent: boxOfGrid(ground.grid),
    terrain: layer(),
    rivers: layer(),
    roads: layer(),
    holders: new Uint16Array(columns * rows),
    colours: ground.polities.map((polity) => colourOf(view, polity)),
    unknown: layer(),
    offMap: layer(),
  };
  for (let cell = 0; cell < columns * rows; cell++) {
    const [column, row] = [left + (cell % columns), top + Math.floor(cell / columns)];
    const [nearColumn, nearRow] = [clamp(column, 0, ground.grid.columns - 1), clamp(row, 0, ground.grid.rows - 1)];
    const source = nearRow * ground.grid.columns + nearColumn;
    const offMap = column !== nearColumn || row !== nearRow;
    patch.offMap[cell] = Number(offMap);
    if (ground.terrain[source] === UNKNOWN) {
      patch.unknown[cell] = 1;
      continue;
    }
    patch.terrain[cell] = ground.terrain[source] ?? 0;
    patch.holders[cell] = ground.holders[source] ?? 0;
    if (offMap) continue;
    patch.rivers[cell] = ground.rivers[source] ?? 0;
    patch.roads[cell] = ground.roads[source] ?? 0;
  }
  return patch;
}

export function runUnderUnknown({ grid, terrain, holders, unknown }: GroundPatch): void {
  if (!unknown.includes(1) || !unknown.includes(0)) return;
  let blank = unknown;
  for (let ring = 0; ring < RINGS_GUESSED; ring++) {
    const before = blank;
    blank = before.map((isBlank, cell) => {
      if (!isBlank) return 0;
      const model = neighbours(grid, hexOfCell(grid, cell)).find((hex) => !before[cellOf(grid, hex)]);
      if (model === undefined) return 1;
      terrain[cell] = terrain[cellOf(grid, model)] ?? 0;
      holders[cell] = holders[cellOf(grid, model)] ?? 0;
      return 0;
    });
  }
}

/** On the map's plane. */
export function centreIn({ grid, origin }: Pick<GroundPatch, 'grid' | 'origin'>, hex: Hex): Point {
  const { x, y } = centreOf(grid, hex);
  return { x: x + origin.x, y: y + origin.y };
}

export function cellUnder({ grid, origin }: GroundPatch, x: number, y: number): number {
  return cellOf(grid, nearestHex(grid, { x: x - origin.x, y: y - origin.y }));
}
