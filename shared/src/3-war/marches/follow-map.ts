import { isOnGrid } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import { attempt } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { mapOf } from '../map/records';
import { type Course, GOING, type March, type Spot } from '../realm/records';
import { hexOfSpot, isPlace, spotAt } from '../realm/spots';
import { columnOf } from '../realm/whereabouts';
import { columnName } from './column';
import { fractionOf } from './exact';
import { meetAt } from './meetings';
import { arrive, haltMarch } from './orders';
import { allowanceAt, gaitOf } from './pace';
import { costAlong, plotCourse, routeOf, standingAt, stepsAlong } from './routes';

/**
 * Keeps the marches true to a map that has changed: its grid, its figures or its pins, or the map's coming or going.
 * Gives a sentence for each column that has had to halt.
 */
export function followMap(war: Draft): string[] {
  return underWay(war).flatMap((march) => (march.course ? reroute(war, march) : joinMap(war, march)));
}

/** The same after painting. A column keeps its route unless the paint touched it. */
export function followGround(war: Draft, painted: Iterable<Hex>): string[] {
  const changed = new Set(painted);
  const touched = underWay(war).filter((march) => routeOf(war, march).some((hex) => changed.has(hex)));
  return touched.flatMap((march) => reroute(war, march));
}

export function hasChangedGait(war: War, march: March): boolean {
  const gait = march.course?.gait;
  return gait !== undefined && gait !== gaitOf(war, columnOf(war, march), gait === 'ships');
}

/** Finds a column's route afresh, from where it is. It passes over waypoints that it can no longer reach. */
export function reroute(war: Draft, march: March): string[] {
  const { course, to, covered } = march;
  if (!course) return [];
  if (!isOnMap(war, course.hex) || !isOnMap(war, to)) return leaveMap(war, march, course);
  const column = columnOf(war, march);
  const plot = (via: Hex[]): Course => plotCourse(war, column, course, to, { via, ships: course.gait === 'ships' });
  const open = course.via.filter((hex) => attempt(() => plot([hex])).ok);
  const found = attempt(() => plot(open));
  if (!found.ok) return halt(war, march, course.hex, found.failure.message);
  const { steps } = found.value;
  if (steps === '' && course.hex === hexOfSpot(war, to)) arrive(war, march);
  else war.patch(march.id, { course: found.value, hexes: covered + Math.max(1, steps.length) });
  return [];
}

/** A march between two places that are both pinned goes on from as far along its route as it was along its road. */
function joinMap(war: Draft, { camp, ...march }: March): string[] {
  const origin = hexOfSpot(war, camp ?? march.from);
  if (!origin || !isOnMap(war, origin) || !isOnMap(war, march.to)) return [];
  const whole = attempt(() => plotCourse(war, columnOf(war, march), standingAt(origin), march.to, {}));
  if (!whole.ok || whole.value.steps === '') return [];
  const steps = [...stepsAlong(war, whole.value)];
  const along = fractionOf(camp ? 0 : march.covered)
    .mul(steps.length)
    .div(march.hexes);
  const covered = along.floor().valueOf();
  const course = {
    ...whole.value,
    hex: steps[covered - 1]?.hex ?? origin,
    steps: whole.value.steps.slice(covered),
    spent: along
      .sub(covered)
      .mul(steps[covered]?.cost ?? 0)
      .toFraction(),
  };
  war.put({ ...march, hexes: steps.length, terrain: 1, covered, course });
  // On a shorter route it may land among foes, whom it had yet to reach.
  if (covered > 0) meetAt(war, spotAt(war, course.hex), columnOf(war, march), steps[covered - 2]?.hex ?? origin);
  return [];
}

/** A march to a place goes on by its distance. One to a bare hex has lost its goal. */
function leaveMap(war: Draft, march: March, { hex }: Course): string[] {
  if (!isPlace(march.to)) return halt(war, march, isOnMap(war, hex) ? hex : null, 'Its route has left the map');
  war.put({ ...byDistance(war, march), from: isPlace(march.from) || isOnMap(war, march.from) ? march.from : null });
  return [];
}

/** A march without its route. The going of what was left of that route becomes its ground, so that it keeps its day. */
export function byDistance(war: War, { course, ...march }: March): March {
  const cost = course && isOnMap(war, course.hex) ? costAlong(war, course) : null;
  if (!cost?.gt(0)) return march;
  const going = allowanceAt(war, march.hexes - march.covered).div(cost);
  return { ...march, terrain: Math.min(GOING.most, Math.max(GOING.least, going.ceil(4).valueOf())) };
}

function halt(war: Draft, march: March, spot: Spot | null, why: string): string[] {
  const name = columnName(columnOf(war, march));
  haltMarch(war, march, spot);
  return [`The march of ${name} ends where it is. ${why}.`];
}

function isOnMap(war: War, spot: Spot | null): boolean {
  const [map, hex] = [mapOf(war), hexOfSpot(war, spot)];
  return map !== undefined && hex !== null && isOnGrid(map.grid, hex);
}

function underWay(war: War): March[] {
  return war.all('march').filter(({ arrived }) => !arrived);
}
