import { cellOf, DIRECTIONS, hexOfCell, neighbours, stepFrom } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import type { Point } from '@warledger/shared/1-core/hexes/plane';
import { TERRAIN_CODE } from '@warledger/shared/3-war/map/terrain';
import { between, gap } from '../geometry';
import { hashAt, type Waves, wavered } from './chance';
import { centreIn, type GroundPatch } from './patch';

/** A stretch of river or road within one hex. */
export interface DrawnCourse {
  points: Point[];
  /** What it comes to at its last point, if it does not run on. */
  end?: 'source' | 'mouth';
}

/** By the cell in which they lie. */
export type Courses = Map<number, DrawnCourse[]>;

interface CourseStyle {
  /** Where it passes a hex's centre. Rivers keep to one side, so that roads and towns stand on the bank. */
  shift: Point;
  stray: number;
  waves: Waves;
}

const RIVER: CourseStyle = {
  shift: { x: 0.2, y: 0.2 },
  stray: 0.42,
  waves: [
    [0.55, 0.21],
    [1.25, 0.07],
  ],
};
const ROAD: CourseStyle = { shift: { x: -0.04, y: -0.04 }, stray: 0.24, waves: [[0.45, 0.06]] };

export function roadsOf(patch: GroundPatch, pieces: number): Courses {
  const { grid, roads } = patch;
  const courses: Courses = new Map();
  roads.forEach((sides, cell) => {
    if (!sides) return;
    const hex = hexOfCell(grid, cell);
    const links = DIRECTIONS.flatMap((side) => (sides & (1 << side) ? (stepFrom(grid, hex, side) ?? []) : []));
    courses.set(cell, coursesThrough(patch, hex, links, ROAD, pieces));
  });
  return courses;
}

export function riversOf(patch: GroundPatch, pieces: number): Courses {
  const { grid } = patch;
  const courses: Courses = new Map();
  patch.rivers.forEach((_, cell) => {
    const hex = hexOfCell(grid, cell);
    if (!isRiver(patch, hex)) return;
    const links = riverLinks(patch, hex);
    const outlet = links.length < 2 ? outletOf(patch, hex, links[0]) : undefined;
    const stretches = coursesThrough(patch, hex, outlet ? [...links, outlet] : links, RIVER, pieces);
    const [first] = stretches;
    if (first && links.length + (outlet ? 1 : 0) < 2) first.end = 'source';
    const last = links.length > 0 ? first?.points.at(-1) : first?.points[0];
    if (outlet && last) {
      const sea = centreIn(patch, outlet);
      const points = Array.from({ length: pieces + 1 }, (_, piece) => between(last, sea, piece / pieces));
      stretches.push({ points, end: 'mouth' });
    }
    courses.set(cell, stretches);
  });
  return courses;
}

function isRiver({ grid, rivers, terrain }: GroundPatch, hex: Hex): boolean {
  return rivers[cellOf(grid, hex)] === 1 && terrain[cellOf(grid, hex)] !== TERRAIN_CODE.water;
}

/** The river hexes that one is joined to. Of three that all touch, one pair is left apart, or they would make a ring. */
function riverLinks(patch: GroundPatch, hex: Hex): Hex[] {
  const rank = (one: Hex, other: Hex): number => hashAt(between(centreIn(patch, one), centreIn(patch, other)));
  const around = neighbours(patch.grid, hex).filter((next) => isRiver(patch, next));
  return around.filter((next) => {
    const thirds = neighbours(patch.grid, next).filter((third) => around.includes(third));
    return !thirds.some((third) => rank(hex, next) > Math.max(rank(hex, third), rank(next, third)));
  });
}

/** Where a river's last hex drains: into water, or else off the map, and as straight on as may be. */
function outletOf(patch: GroundPatch, hex: Hex, upstream: Hex = hex): Hex | undefined {
  const { grid, terrain, offMap, unknown } = patch;
  const far = (next: Hex): number => Math.round(100 * gap(centreIn(patch, next), centreIn(patch, upstream)));
  const around = neighbours(grid, hex)
    .filter((next) => !unknown[cellOf(grid, next)])
    .sort((a, b) => far(b) - far(a));
  return (
    around.find((next) => terrain[cellOf(grid, next)] === TERRAIN_CODE.water) ??
    around.find((next) => offMap[cellOf(grid, next)])
  );
}

/** The straightest pair of links makes one curve, and any others join it halfway. */
function coursesThrough(
  patch: GroundPatch,
  hex: Hex,
  links: Hex[],
  manner: CourseStyle,
  pieces: number,
): DrawnCourse[] {
  const knotOf = (at: Hex): Point => {
    const centre = centreIn(patch, at);
    const stray = (salt: number): number => manner.stray * (hashAt(centre, salt) - 0.5);
    return { x: centre.x + manner.shift.x + stray(1), y: centre.y + manner.shift.y + stray(2) };
  };
  const knot = knotOf(hex);
  const curve = (from: Point, by: Point, to: Point): DrawnCourse => ({
    points: Array.from({ length: pieces + 1 }, (_, piece) =>
      wavered(onCurve(from, by, to, piece / pieces), manner.waves),
    ),
  });
  const gates = links.map((link) => between(knot, knotOf(link)));
  const pairs = gates.flatMap((one, index) => gates.slice(index + 1).map((other): [Point, Point] => [one, other]));
  const [main] = pairs.sort((a, b) => gap(...b) - gap(...a));
  if (!main) return [curve(gates[0] ?? { x: knot.x - 0.9, y: knot.y + 0.3 }, knot, knot)];
  const junction = onCurve(main[0], knot, main[1], 0.5);
  const branches = gates.filter((gate) => !main.includes(gate));
  return [curve(main[0], knot, main[1]), ...branches.map((gate) => curve(gate, between(gate, knot), junction))];
}

function onCurve(from: Point, by: Point, to: Point, share: number): Point {
  return between(between(from, by, share), between(by, to, share), share);
}
