import Fraction from 'fraction.js';
import { cellOf, type Direction, directionTo, distance, hexOfCell, stepFrom } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import { attempt, type Result, refuse } from '../../1-core/values/result';
import type { War } from '../campaign/war';
import { marchOf } from '../forces/engagements';
import { someOf } from '../forces/labels';
import type { Unit } from '../forces/unit-records';
import { groundOf, requireGround } from '../map/chunks';
import { type Ground, terrainAt } from '../map/ground';
import { mapRulesOf } from '../map/map-rules';
import { mapOf } from '../map/records';
import type { Course, Gait, March, Spot } from '../realm/records';
import { givenSpot, hexOfSpot, spotName } from '../realm/spots';
import { hexOf } from '../realm/whereabouts';
import { ZERO } from './exact';
import { allowanceOf, GAIT_WORDS, gaitOf, paceOf } from './pace';
import { flood, hasReached, type Search, traceBack } from './search';
import { kindOfStep, stepCostsOf } from './step-costs';

interface Route {
  /** From the start to the goal, both among them. Each is beside the last, unless the column teleports. */
  hexes: Hex[];
  cost: number;
}

export interface RouteOptions {
  via?: readonly Hex[];
  ships?: boolean;
  /** Where the column sets out from, if not from where it is. */
  from?: Hex;
}

/** A column's hex, with what it has already paid toward a neighbour. */
type Start = Pick<Course, 'hex' | 'steps' | 'spent'>;

/** The cheapest route through the waypoints, enemies aside, or why there is none. */
export function routeFor(war: War, column: readonly Unit[], to: Spot, options: RouteOptions = {}): Result<Route> {
  return attempt(() => {
    const start = startOf(war, column, options.from);
    const course = plotCourse(war, column, start, to, options);
    if (!paceOf(war, column)) return { hexes: [start.hex, goalOf(war, to)], cost: 0 };
    return { hexes: hexesAlong(requireGround(war), course), cost: costAlong(war, course)?.valueOf() ?? 0 };
  });
}

/** The way that a column still has to go, from its own hex. Empty for a march that is not on the map. */
export function routeOf(war: War, { course }: March): Hex[] {
  const ground = groundOf(war);
  return course && ground ? hexesAlong(ground, course) : [];
}

/** The route to whichever of these hexes is cheapest to reach, or null if none can be. */
export function routeToNearest(war: War, column: readonly Unit[], goals: readonly Hex[], from: Hex): Route | null {
  const search = searchFor(war, gaitOf(war, column));
  const found = flood({ ...search, sources: goals.map((hex) => [hex, 0]), inward: true, goal: from });
  if (!hasReached(found, from)) return null;
  const weight = found.weights[cellOf(search.ground.grid, from)] ?? 0;
  return { hexes: traceBack(found, from), cost: weight / search.stepCosts.scale };
}

/** Each hex that a column can enter in so many days at today's pace, with the days that it takes. */
export function reachOf(war: War, column: readonly Unit[], days: number, options: RouteOptions = {}): Map<Hex, number> {
  const reach = new Map<Hex, number>();
  const start = attempt(() => startOf(war, column, options.from));
  if (!start.ok) return reach;
  const gait = gaitOf(war, column, options.ships);
  const search = searchFor(war, gait);
  const { grid } = search.ground;
  const allowance = allowanceOf(war, column)?.mul(search.stepCosts.scale);
  if (!allowance) {
    const hexes = Array.from(search.ground.terrain.keys(), (cell) => hexOfCell(grid, cell));
    return new Map(hexes.filter((hex) => canEnter(war, gait, hex)).map((hex) => [hex, 0]));
  }
  const limits = Array.from({ length: days + 1 }, (_, day) => allowance.mul(day).valueOf());
  const { weights } = flood({ ...search, sources: sourcesOf(war, gait, start.value), limit: limits.at(-1) });
  for (const [cell, weight] of weights.entries()) {
    const day = Number.isFinite(weight) ? limits.findIndex((limit) => weight <= limit) : -1;
    if (day >= 0) reach.set(hexOfCell(grid, cell), day);
  }
  return reach;
}

/** From each hex to the next: the hexes and miles as the crow flies, and the cost on foot if there is a way. */
export function measure(war: War, points: readonly Hex[]): { hexes: number; miles: number; cost: number | null } {
  const { grid, milesPerHex } = mapOf(war) ?? refuse('This campaign has no map');
  const hexes = points.reduce((sum, hex, index) => sum + distance(grid, points[index - 1] ?? hex, hex), 0);
  const [first, ...stops] = points;
  if (first === undefined) return { hexes, miles: 0, cost: 0 };
  const course = attempt(() => chart(war, 'foot', standingAt(first), stops));
  return {
    hexes,
    miles: hexes * milesPerHex,
    cost: course.ok ? (costAlong(war, course.value)?.valueOf() ?? null) : null,
  };
}

/** A column keeps what it has paid toward its next hex, for as long as that hex stays the next. */
export function startOf(war: War, column: readonly Unit[], from?: Hex): Start {
  const leader = column.find((unit) => hexOf(war, unit) !== null);
  const hex = from ?? (leader && hexOf(war, leader));
  if (!hex) refuse(`Station ${someOf(war, column)} on the map first`, 'units');
  const courses = new Set(column.map(({ id }) => marchOf(war, id)?.course));
  const [course] = courses;
  return courses.size === 1 && course?.hex === hex ? course : standingAt(hex);
}

export function standingAt(hex: Hex): Start {
  return { hex, steps: '', spent: '0' };
}

/** Refuses, and says why, if there is no way. A column that teleports needs none, and its course has no steps. */
export function plotCourse(war: War, column: readonly Unit[], start: Start, to: Spot, options: RouteOptions): Course {
  const gait = gaitOf(war, column, options.ships);
  const goal = goalOf(war, to);
  const via = options.via ?? [];
  for (const hex of via) givenSpot(war, hex, 'via');
  if (paceOf(war, column)) return chart(war, gait, start, [...via, goal]);
  requireEntry(war, gait, goal, 'to');
  return { ...standingAt(start.hex), via: [], gait };
}

/** Each step of a course: the hex that it enters, and its cost, which is null where the way is barred. */
export function* stepsAlong(war: War, course: Course): Generator<{ hex: Hex; cost: Fraction | null }> {
  const { ground, stepCosts } = searchFor(war, course.gait);
  let from = course.hex;
  for (const letter of course.steps) {
    const direction = Number(letter) as Direction;
    const hex = stepFrom(ground.grid, from, direction);
    if (hex === null) return;
    const kind = kindOfStep(ground, cellOf(ground.grid, from), direction, cellOf(ground.grid, hex));
    yield { hex, cost: stepCosts.costs[kind] ?? null };
    from = hex;
  }
}

/** What is still to pay. Null if the way is barred. */
export function costAlong(war: War, course: Course): Fraction | null {
  // A route has few kinds of step, and counting them is quicker than adding fractions.
  const counts = new Map<Fraction | null, number>();
  for (const { cost } of stepsAlong(war, course)) counts.set(cost, (counts.get(cost) ?? 0) + 1);
  let total = new Fraction(course.spent).neg();
  for (const [cost, count] of counts) {
    if (!cost) return null;
    total = total.add(cost.mul(count));
  }
  return total;
}

function chart(war: War, gait: Gait, start: Start, stops: readonly Hex[]): Course {
  const search = searchFor(war, gait);
  const hexes = [start.hex];
  const via: Hex[] = [];
  for (const [index, stop] of stops.entries()) {
    const from = hexes.at(-1) ?? start.hex;
    if (stop === from) continue;
    const field = index < stops.length - 1 ? 'via' : 'to';
    requireEntry(war, gait, stop, field);
    const sources = sourcesOf(war, gait, hexes.length === 1 ? start : standingAt(from));
    const found = flood({ ...search, sources, goal: stop });
    if (!hasReached(found, stop)) {
      refuse(`There is no way ${GAIT_WORDS[gait]} from ${spotName(war, from)} to ${spotName(war, stop)}`, field);
    }
    for (const hex of traceBack(found, stop).reverse()) if (hex !== from) hexes.push(hex);
    if (field === 'via') via.push(stop);
  }
  const { grid } = search.ground;
  const steps = hexes
    .slice(1)
    .map((hex, index) => directionTo(grid, hexes[index] ?? hex, hex))
    .join('');
  const spent = steps[0] === start.steps[0] ? paidToward(war, gait, start)?.paid : undefined;
  return { hex: start.hex, steps, spent: (spent ?? ZERO).toFraction(), via, gait };
}

function sourcesOf(war: War, gait: Gait, start: Start): Search['sources'] {
  const next = paidToward(war, gait, start);
  if (!next) return [[start.hex, 0]];
  const { scale } = stepCostsOf(mapRulesOf(war), gait);
  return [
    [start.hex, 0],
    [next.hex, next.owed.mul(scale).valueOf()],
  ];
}

/** No more than the step costs, which may have changed since the column began on it. */
function paidToward(war: War, gait: Gait, start: Start): { hex: Hex; paid: Fraction; owed: Fraction } | null {
  const [step] = stepsAlong(war, { ...start, via: [], gait });
  if (!step?.cost) return null;
  const paid = step.cost.lt(start.spent) ? step.cost : new Fraction(start.spent);
  return { hex: step.hex, paid, owed: step.cost.sub(paid) };
}

function goalOf(war: War, to: Spot): Hex {
  return hexOfSpot(war, givenSpot(war, to, 'to')) ?? refuse(`${spotName(war, to)} is not on the map`, 'to');
}

/** What a column pays to step from a hex to one beside it. Null if it cannot. */
export function costOfStep(war: War, column: readonly Unit[], from: Hex, to: Hex): number | null {
  const direction = directionTo(requireGround(war).grid, from, to);
  if (direction === undefined) return null;
  return (
    costAlong(war, { ...standingAt(from), steps: `${direction}`, via: [], gait: gaitOf(war, column) })?.valueOf() ??
    null
  );
}

function canEnter(war: War, gait: Gait, hex: Hex): boolean {
  const { ground, stepCosts } = searchFor(war, gait);
  const cell = cellOf(ground.grid, hex);
  // A road opens no hex that is closed without one, so the side does not matter.
  return stepCosts.costs[kindOfStep(ground, cell, 0, cell)] !== null;
}

function requireEntry(war: War, gait: Gait, hex: Hex, field: string): void {
  if (canEnter(war, gait, hex)) return;
  const lie = gait === 'aquatic' || gait === 'ships' ? 'dry land' : terrainAt(requireGround(war), hex);
  refuse(`A column that goes ${GAIT_WORDS[gait]} cannot enter ${spotName(war, hex)}, which is ${lie}`, field);
}

function hexesAlong({ grid }: Ground, { hex, steps }: Course): Hex[] {
  const hexes = [hex];
  for (const letter of steps) {
    const next = stepFrom(grid, hexes.at(-1) ?? hex, Number(letter) as Direction);
    if (next !== null) hexes.push(next);
  }
  return hexes;
}

function searchFor(war: War, gait: Gait): Pick<Search, 'ground' | 'stepCosts'> {
  return { ground: requireGround(war), stepCosts: stepCostsOf(mapRulesOf(war), gait) };
}
