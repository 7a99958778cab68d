import FlatQueue from 'flatqueue';

/** The cells beside each cell. */
export type Adjacency = readonly (readonly number[])[];

interface Drainage {
  /** The cell that each one's water runs to, or -1 at an outlet. */
  downstream: Int32Array;
  /** How many cells' rain passes through each. */
  flow: Float64Array;
}

/** Floods the land from its outlets, lowest first, so that a hollow spills over its lowest rim and no water is trapped. */
export function drainageOf(beside: Adjacency, height: Float64Array, outlets: readonly number[]): Drainage {
  const downstream = new Int32Array(height.length).fill(-1);
  const reached = new Uint8Array(height.length);
  const shore = new FlatQueue();
  for (const cell of outlets) {
    reached[cell] = 1;
    shore.push(cell, height[cell] ?? 0);
  }
  const order: number[] = [];
  for (let cell = shore.pop(); cell !== undefined; cell = shore.pop()) {
    order.push(cell);
    for (const next of beside[cell] ?? []) {
      if (reached[next]) continue;
      reached[next] = 1;
      downstream[next] = cell;
      shore.push(next, height[next] ?? 0);
    }
  }
  const flow = new Float64Array(height.length).fill(1);
  for (const cell of order.reverse()) {
    const below = downstream[cell] ?? -1;
    if (below >= 0) flow[below] = (flow[below] ?? 0) + (flow[cell] ?? 0);
  }
  return { downstream, flow };
}

const SHORTEST_RIVER = 4;

/**
 * Marks the cells that gather the rain of `catchment` others, longest river first. A river ends as soon as it is
 * beside one that is already marked, since two in neighbouring hexes are one river.
 */
export function traceRivers(
  beside: Adjacency,
  { downstream, flow }: Drainage,
  isWater: (cell: number) => boolean,
  catchment: number,
): Uint8Array {
  const runs = (cell: number): boolean => (flow[cell] ?? 0) >= catchment;
  const isSpring = (cell: number): boolean =>
    runs(cell) && !isWater(cell) && !beside[cell]?.some((above) => downstream[above] === cell && runs(above));
  const courses = [...flow.keys()].filter(isSpring).map((spring) => {
    const course: number[] = [];
    for (let cell = spring; cell >= 0; cell = downstream[cell] ?? -1) if (!isWater(cell)) course.push(cell);
    return course;
  });

  const rivers = new Uint8Array(flow.length);
  for (const course of courses.sort((one, other) => other.length - one.length)) {
    const junction = course.findIndex((cell) => rivers[cell] || beside[cell]?.some((next) => rivers[next]));
    const own = junction < 0 ? course : course.slice(0, junction + 1);
    if (own.length >= SHORTEST_RIVER) for (const cell of own) rivers[cell] = 1;
  }
  return rivers;
}
