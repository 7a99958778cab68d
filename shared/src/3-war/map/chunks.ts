import { cellOf, type Grid } from '../../1-core/hexes/grid';
import { columnOfHex, type Hex, hexIn, rowOfHex } from '../../1-core/hexes/hex';
import { refuse } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { blankGround, copyOfGround, type Ground, holderCode } from './ground';
import { CHUNK_SIDE, type Chunk, mapOf } from './records';
import { TERRAINS } from './terrain';

/** The characters in which each layer is stored, by the value that each stands for. The first is a blank hex. */
const TERRAIN_LETTERS = TERRAINS.map(({ letter }) => letter).join('');
export const MARKS = '.x';
export const ROAD_SIDES = '.123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/';

/** By the list of chunks, which a draft shares with its campaign until it changes one. */
const unpacked = new WeakMap<readonly Chunk[], Ground>();

/** The same value comes back until the ground changes, so it can key a cache. Do not write to it. */
export function groundOf(war: War): Ground | undefined {
  const map = mapOf(war);
  if (!map) return undefined;
  const chunks = war.all('chunk');
  const known = unpacked.get(chunks);
  if (known?.grid === map.grid) return known;
  const ground = unpack(map.grid, chunks);
  unpacked.set(chunks, ground);
  return ground;
}

export function requireGround(war: War): Ground {
  return groundOf(war) ?? refuse('This campaign has no map');
}

export function editGround(war: Draft, edit: (ground: Ground) => void): void {
  const ground = copyOfGround(requireGround(war));
  edit(ground);
  storeGround(war, ground);
}

/** The draft drops each chunk that comes out as it was. */
export function storeGround(war: Draft, ground: Ground): void {
  const stored = new Map(war.all('chunk').map(({ corner, id }) => [corner, id]));
  for (let row = 1; row <= ground.grid.rows; row += CHUNK_SIDE) {
    for (let column = 1; column <= ground.grid.columns; column += CHUNK_SIDE) {
      const corner = hexIn(column, row);
      war.put({ id: stored.get(corner) ?? war.newId('chunk'), ...pack(ground, corner) });
      stored.delete(corner);
    }
  }
  for (const id of stored.values()) war.remove(id);
}

/** A chunk's cells in the order of its layers, with -1 where it overhangs the grid. */
function cellsOf(grid: Grid, corner: Hex): number[] {
  const cells: number[] = [];
  const [left, top] = [columnOfHex(corner), rowOfHex(corner)];
  for (let row = top; row < top + CHUNK_SIDE; row++) {
    const first = cellOf(grid, hexIn(left, row));
    for (let across = 0; across < CHUNK_SIDE; across++) {
      cells.push(left + across <= grid.columns && row <= grid.rows ? first + across : -1);
    }
  }
  return cells;
}

function pack({ grid, terrain, painted, rivers, roads, holders, polities }: Ground, corner: Hex): Omit<Chunk, 'id'> {
  const cells = cellsOf(grid, corner);
  const layer = (alphabet: string, valueAt: (cell: number) => number | undefined): string =>
    layerOf(
      alphabet,
      cells.map((cell) => valueAt(cell) ?? 0),
    );
  const claimants = [...new Set(cells.map((cell) => holders[cell] ?? 0))];
  return {
    corner,
    terrain: layer(TERRAIN_LETTERS, (cell) => terrain[cell]),
    painted: layer(MARKS, (cell) => painted[cell]),
    rivers: layer(MARKS, (cell) => rivers[cell]),
    roads: layer(ROAD_SIDES, (cell) => roads[cell]),
    claims: claimants.flatMap((code) => {
      const polity = polities[code - 1];
      return polity ? { polity, hexes: layer(MARKS, (cell) => Number(holders[cell] === code)) } : [];
    }),
  };
}

export function layerOf(alphabet: string, values: readonly number[]): string {
  const used = values.slice(0, values.findLastIndex(Boolean) + 1);
  return used.map((value) => alphabet[value]).join('');
}

function unpack(grid: Grid, chunks: readonly Chunk[]): Ground {
  const ground = blankGround(grid);
  for (const { corner, terrain, painted, rivers, roads, claims } of chunks) {
    const cells = cellsOf(grid, corner);
    const read = (text: string, alphabet: string, layer: Uint8Array | Uint16Array, times = 1): void => {
      for (let index = 0; index < text.length; index++) {
        const value = alphabet.indexOf(text.charAt(index));
        const cell = cells[index] ?? -1;
        if (value > 0 && cell >= 0) layer[cell] = value * times;
      }
    };
    read(terrain, TERRAIN_LETTERS, ground.terrain);
    read(painted, MARKS, ground.painted);
    read(rivers, MARKS, ground.rivers);
    read(roads, ROAD_SIDES, ground.roads);
    for (const { polity, hexes } of claims) read(hexes, MARKS, ground.holders, holderCode(ground, polity));
  }
  return ground;
}
