import { cellOf, DIRECTIONS, type Grid, hexOfCell, neighbours } from '../../../1-core/hexes/grid';
import { blankGround, type Ground } from '../../map/ground';
import { TERRAIN_CODE, type Terrain } from '../../map/terrain';
import { type Adjacency, drainageOf, traceRivers } from './drainage';
import { fieldsOf } from './fields';
import type { Recipe } from './recipe';

/** Shares of the land. */
const RELIEF: Record<Recipe['relief'], { mountains: number; hills: number }> = {
  low: { mountains: 0.02, hills: 0.1 },
  hilly: { mountains: 0.09, hills: 0.16 },
  mountainous: { mountains: 0.2, hills: 0.24 },
};

/** Shares of the lowland, from the wettest down. What is left over is plains. */
const CLIMATE: Record<Recipe['climate'], Record<'marsh' | 'jungle' | 'forest' | 'desert', number>> = {
  temperate: { marsh: 0.07, jungle: 0, forest: 0.34, desert: 0 },
  dry: { marsh: 0.015, jungle: 0, forest: 0.1, desert: 0.42 },
  tropical: { marsh: 0.11, jungle: 0.3, forest: 0.2, desert: 0.04 },
};

export function generateGround(grid: Grid, recipe: Recipe): Ground {
  const ground = blankGround(grid);
  const { terrain } = ground;
  const cells = [...terrain.keys()];
  const beside = cells.map((cell) => neighbours(grid, hexOfCell(grid, cell)).map((hex) => cellOf(grid, hex)));
  const { rise, ruggedness, wetness } = fieldsOf(grid, recipe);
  const isWater = (cell: number): boolean => terrain[cell] === TERRAIN_CODE.water;
  const open = (): number[] => cells.filter((cell) => terrain[cell] === TERRAIN_CODE.plains);

  /** Gives a terrain to so many of the cells that are still plains, best score first. */
  const cover = (kind: Terrain, count: number, score: (cell: number) => number): void => {
    const scores = Float64Array.from(cells, score);
    const ranked = open().sort((one, other) => at(scores, other) - at(scores, one));
    for (const cell of ranked.slice(0, Math.round(count))) terrain[cell] = TERRAIN_CODE[kind];
  };

  cover('water', (cells.length * recipe.sea) / 100, (cell) => -at(rise, cell));
  const land = open().length;
  const inland = stepsFrom(beside, cells.filter(isWater));
  // Ranges sink towards the shore, so that few of them drop straight into the sea.
  const upland = (cell: number): number => at(ruggedness, cell) - 0.5 / (1 + at(inland, cell)) ** 1.5;
  cover('mountains', land * RELIEF[recipe.relief].mountains, upland);
  cover('hills', land * RELIEF[recipe.relief].hills, upland);

  const edge = cells.filter((cell) => beside[cell]?.length !== DIRECTIONS.length);
  const fromEdge = stepsFrom(beside, edge);
  // The rim is raised, or rivers would run along it as along a wall.
  const rim = (cell: number): number => 0.7 ** at(fromEdge, cell);
  const height = Float64Array.from(cells, (cell) => at(rise, cell) + (LIFT[at(terrain, cell)] ?? 0) + rim(cell));
  const drainage = drainageOf(beside, height, outletsOf(beside, edge, height, isWater));
  const catchment = Math.max(5, Math.sqrt(land) / 3) * (recipe.climate === 'dry' ? 2 : 1);
  ground.rivers = traceRivers(beside, drainage, isWater, catchment);

  const fromWater = stepsFrom(
    beside,
    cells.filter((cell) => isWater(cell) || ground.rivers[cell]),
  );
  const watered = (cell: number): number => 1 / (1 + at(fromWater, cell));
  const wet = (cell: number): number => at(wetness, cell);
  const lowland = open().length;
  const shares = CLIMATE[recipe.climate];
  cover('marsh', lowland * shares.marsh, (cell) => wet(cell) + 0.6 * watered(cell) - 0.6 * at(rise, cell));
  cover('jungle', lowland * shares.jungle, wet);
  cover('forest', lowland * shares.forest, wet);
  cover('desert', lowland * shares.desert, (cell) => -wet(cell) - watered(cell));
  return ground;
}

/** What a terrain adds to the height that water finds, so that rivers go round the ranges. */
const LIFT = { [TERRAIN_CODE.water]: -1, [TERRAIN_CODE.hills]: 0.15, [TERRAIN_CODE.mountains]: 0.4 };

/** The open sea, which is the water that reaches the map's edge. Without any, rivers leave by the lowest of the edge. */
function outletsOf(
  beside: Adjacency,
  edge: number[],
  height: Float64Array,
  isWater: (cell: number) => boolean,
): number[] {
  const sea = new Set(edge.filter(isWater));
  for (const cell of sea) for (const next of beside[cell] ?? []) if (isWater(next)) sea.add(next);
  if (sea.size > 0) return [...sea];
  return edge.toSorted((one, other) => at(height, one) - at(height, other)).slice(0, Math.ceil(edge.length / 2));
}

/** Infinity where there is no start. */
function stepsFrom(beside: Adjacency, starts: readonly number[]): Float64Array {
  const steps = new Float64Array(beside.length).fill(Infinity);
  const reached = new Set(starts);
  for (const cell of starts) steps[cell] = 0;
  for (const cell of reached) {
    for (const next of beside[cell] ?? []) {
      if (!reached.has(next)) steps[next] = at(steps, cell) + 1;
      reached.add(next);
    }
  }
  return steps;
}

function at(values: ArrayLike<number>, cell: number): number {
  return values[cell] ?? 0;
}
