import { cellOf, directionTo, type Grid, opposite } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import type { Id } from '../../1-core/values/ids';
import { TERRAINS, type Terrain } from './terrain';

/** What lies in each hex, in arrays that are indexed by `cellOf`. A blank hex is unclaimed plains. */
export interface Ground {
  grid: Grid;
  /** A `TERRAIN_CODE`. */
  terrain: Uint8Array;
  /** 1 where the GM painted the terrain by hand, which tells plains from a blank hex. */
  painted: Uint8Array;
  /** 1 for a river hex. */
  rivers: Uint8Array;
  /** A bit for each direction in which a road leaves the hex. */
  roads: Uint8Array;
  /** 0 for nobody, or else 1 more than the holder's place in `polities`. */
  holders: Uint16Array;
  polities: Id<'polity'>[];
}

export function blankGround(grid: Grid): Ground {
  const cells = grid.columns * grid.rows;
  const layer = (): Uint8Array => new Uint8Array(cells);
  const layers = { terrain: layer(), painted: layer(), rivers: layer(), roads: layer() };
  return { grid, ...layers, holders: new Uint16Array(cells), polities: [] };
}

export function copyOfGround({ grid, terrain, painted, rivers, roads, holders, polities }: Ground): Ground {
  const layers = { terrain: terrain.slice(), painted: painted.slice(), rivers: rivers.slice(), roads: roads.slice() };
  return { grid, ...layers, holders: holders.slice(), polities: [...polities] };
}

export function terrainAt({ grid, terrain }: Ground, hex: Hex): Terrain {
  return (TERRAINS[terrain[cellOf(grid, hex)] ?? 0] ?? TERRAINS[0]).id;
}

export function holderAt({ grid, holders, polities }: Ground, hex: Hex): Id<'polity'> | null {
  const code = holders[cellOf(grid, hex)];
  return code ? (polities[code - 1] ?? null) : null;
}

export function setHolder(ground: Ground, hex: Hex, polity: Id<'polity'> | null): void {
  ground.holders[cellOf(ground.grid, hex)] = polity ? holderCode(ground, polity) : 0;
}

/** Adds the polity to the ground's list if it is not there. */
export function holderCode({ polities }: Ground, polity: Id<'polity'>): number {
  return polities.indexOf(polity) + 1 || polities.push(polity);
}

/** Lays a road between two hexes, or takes it up. False if they are not neighbours. */
export function setRoad({ grid, roads }: Ground, from: Hex, to: Hex, laid: boolean): boolean {
  const direction = directionTo(grid, from, to);
  if (direction === undefined) return false;
  for (const [hex, side] of [
    [from, direction],
    [to, opposite(direction)],
  ] as const) {
    const cell = cellOf(grid, hex);
    const sides = roads[cell] ?? 0;
    roads[cell] = laid ? sides | (1 << side) : sides & ~(1 << side);
  }
  return true;
}
