import FlatQueue from 'flatqueue';
import { cellOf, DIRECTIONS, type Grid, hexOfCell, stepFrom } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import { centreOf } from '../../1-core/hexes/plane';
import type { Ground } from '../map/ground';
import { kindOfStep, type StepCosts } from './step-costs';

const SIDES = DIRECTIONS.length;
const UNREACHED = Number.POSITIVE_INFINITY;

export interface Search {
  ground: Ground;
  stepCosts: StepCosts;
  /** Where it starts, and at what weight. */
  sources: readonly (readonly [Hex, number])[];
  /** Weighs the way from each hex to the nearest source, and not from the source to it. */
  inward?: boolean;
  /** It stops on finding the cheapest way here, or before it passes this weight. */
  goal?: Hex;
  limit?: number;
  /** Cells that it may reach, but not go through. */
  blocked?: ReadonlySet<number>;
}

/** A search that has been made, with the weight that it found for each cell. */
export interface Flood extends Search {
  weights: Float64Array;
}

/** Dijkstra's search. */
export function flood(search: Search): Flood {
  const { ground, stepCosts, sources, inward = false, goal, limit = UNREACHED, blocked } = search;
  const beside = neighbourTable(ground.grid);
  const weights = new Float64Array(ground.terrain.length).fill(UNREACHED);
  const last = goal === undefined ? -1 : cellOf(ground.grid, goal);
  const queue = new FlatQueue<number>();
  for (const [hex, weight] of sources) {
    weights[cellOf(ground.grid, hex)] = weight;
    queue.push(cellOf(ground.grid, hex), weight);
  }
  while (queue.length > 0) {
    const weight = queue.peekValue() ?? UNREACHED;
    const cell = queue.pop() ?? last;
    if (cell === last) break;
    if (weight !== weights[cell] || blocked?.has(cell)) continue;
    for (let side = 0; side < SIDES; side++) {
      const next = beside[cell * SIDES + side] ?? -1;
      if (next < 0) continue;
      const total = weight + weightOfStep(ground, stepCosts, inward, cell, side, next);
      if (total > limit || total >= (weights[next] ?? 0)) continue;
      weights[next] = total;
      queue.push(next, total);
    }
  }
  return { ...search, weights };
}

export function hasReached({ ground, weights }: Flood, hex: Hex): boolean {
  return (weights[cellOf(ground.grid, hex)] ?? UNREACHED) < UNREACHED;
}

/** The way from a hex that was reached back to its source, both among them. Of equal ways it takes the straightest. */
export function traceBack({ ground, stepCosts, sources, inward = false, blocked, weights }: Flood, from: Hex): Hex[] {
  const { grid } = ground;
  const beside = neighbourTable(grid);
  const [start, end] = [centreOf(grid, from), centreOf(grid, sources[0]?.[0] ?? from)];
  const stray = (cell: number): number => {
    const { x, y } = centreOf(grid, hexOfCell(grid, cell));
    return Math.abs((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x));
  };
  const way: Hex[] = [];
  for (let cell = cellOf(grid, from); cell >= 0; ) {
    way.push(hexOfCell(grid, cell));
    let best = -1;
    for (let side = 0; side < SIDES; side++) {
      const prior = beside[cell * SIDES + side] ?? -1;
      if (prior < 0 || blocked?.has(prior)) continue;
      const total = (weights[prior] ?? 0) + weightOfStep(ground, stepCosts, inward, prior, facing(side), cell);
      if (total === weights[cell] && (best < 0 || stray(prior) < stray(best))) best = prior;
    }
    cell = best;
  }
  return way;
}

function weightOfStep(
  ground: Ground,
  stepCosts: StepCosts,
  inward: boolean,
  cell: number,
  side: number,
  next: number,
): number {
  const kind = inward ? kindOfStep(ground, next, facing(side), cell) : kindOfStep(ground, cell, side, next);
  return stepCosts.weights[kind] ?? UNREACHED;
}

function facing(side: number): number {
  return (side + SIDES / 2) % SIDES;
}

const neighbourTables = new WeakMap<Grid, Int32Array>();

/** Six cells for each cell, with -1 beyond the edge. */
function neighbourTable(grid: Grid): Int32Array {
  const known = neighbourTables.get(grid);
  if (known) return known;
  const table = new Int32Array(grid.columns * grid.rows * SIDES);
  for (let cell = 0; cell * SIDES < table.length; cell++) {
    const hex = hexOfCell(grid, cell);
    for (const side of DIRECTIONS) {
      const next = stepFrom(grid, hex, side);
      table[cell * SIDES + side] = next === null ? -1 : cellOf(grid, next);
    }
  }
  neighbourTables.set(grid, table);
  return table;
}
