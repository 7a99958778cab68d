import { distance } from '../../1-core/hexes/grid';
import { counted, listed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { attempt, refuse } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { marchOf } from '../forces/engagements';
import { subjectsOf } from '../forces/selection';
import type { Unit } from '../forces/unit-records';
import { requireGround } from '../map/chunks';
import { isPlayers } from '../polity/standing';
import { distanceBetween, rememberDistance } from '../realm/distances';
import { forageOf } from '../realm/foraging';
import type { Distance, March, Meeting, Spot } from '../realm/records';
import { hexOfSpot, isPlace, spotAt, spotName, standing } from '../realm/spots';
import { columnOf } from '../realm/whereabouts';
import { stoppingPlace } from './camps';
import { columnName, standAt } from './column';
import { exactly } from './exact';
import { isWayKnown } from './known-way';
import { meetAt } from './meetings';
import { paceOf } from './pace';
import { atGoal } from './progress';
import { plotCourse, type RouteOptions, startOf } from './routes';

export type Way = Pick<March, 'from' | 'to' | 'hexes' | 'terrain' | 'covered' | 'course'>;
type WayOptions = Omit<RouteOptions, 'from'> & Partial<Distance>;

/** A route if both ends are on the map, and otherwise the distance that is given or remembered. */
export function wayBetween(war: War, column: readonly Unit[], from: Spot | null, to: Spot, options: WayOptions): Way {
  const [start, goal] = [hexOfSpot(war, from), hexOfSpot(war, to)];
  if (!isPlace(to) || (start && goal)) {
    const course = plotCourse(war, column, startOf(war, column, start ?? undefined), to, options);
    const hexes = course.steps.length || distance(requireGround(war).grid, course.hex, goal ?? course.hex);
    return { from, to, hexes, terrain: 1, covered: 0, course };
  }
  if (options.via?.length) refuse('Waypoints need a start and a goal that are both on the map', 'via');
  const known = distanceBetween(war, from, to);
  const hexes = options.hexes ?? known?.hexes ?? refuse(`Enter the distance to ${spotName(war, to)}`, 'hexes');
  return { from, to, hexes, terrain: options.terrain ?? (options.hexes ? 1 : (known?.terrain ?? 1)), covered: 0 };
}

export function beginMarch(war: Draft, column: readonly Unit[], way: Way): Id<'march'> {
  standAt(war, column, null);
  for (const { id } of column) {
    const forage = forageOf(war, id);
    if (forage) war.remove(forage.id);
  }
  const march = war.add('march', { units: column.map(({ id }) => id), ...way, departs: war.day, arrived: false });
  setOut(war, march, `Set out for ${spotName(war, way.to)}, ${counted(way.hexes, 'hex', 'hexes')} away`);
  return march.id;
}

/** The march keeps its place in the order of making. On the map it also keeps its origin, and the way behind it. */
export function redirectMarch(war: Draft, { course, camp: _camp, ...march }: March, way: Way, news: string): void {
  const behind = course && way.course && { from: march.from, covered: march.covered, hexes: march.covered + way.hexes };
  setOut(war, war.put({ ...march, ...way, ...behind }), news);
}

/** The column stops where it is, unless it is given another spot. */
export function haltMarch(war: Draft, march: March, spot = stoppingPlace(war, march)): void {
  const column = columnOf(war, march);
  standAt(war, column, spot);
  const where = spot ? ` at ${spotName(war, spot)}` : '';
  war.chronicle('march', `Halted${where}: ${columnName(column)}.`, subjectsOf(column));
}

export function whyNoTurningBack(war: War, { from, covered, course }: March): string | null {
  if (!from) return 'This march began at no named place. Halt it, and order another';
  if (course ? course.hex === hexOfSpot(war, from) : covered === 0)
    return 'The column has not moved yet. Halt it instead';
  return null;
}

export function turnBack(war: Draft, march: March): void {
  const { from, to, hexes, covered, course } = march;
  const why = whyNoTurningBack(war, march);
  if (why) refuse(why);
  const home = from ?? to;
  const news = `Turned back for ${spotName(war, home)}`;
  if (course) {
    const way = wayBetween(war, columnOf(war, march), course.hex, home, { ships: course.gait === 'ships' });
    redirectMarch(war, { ...march, from: to, covered: Math.max(0, hexes - way.hexes) }, way, news);
  } else {
    setOut(war, war.patch(march.id, { from: to, to: home, covered: exactly(hexes - covered) }), news);
  }
}

/**
 * Sends back the way they came those of these units that marched into a meeting: to their last hex on the map, and
 * otherwise along their road. Returns the others, which have no such way.
 */
export function fallBack(war: Draft, { spot, entered }: Meeting, units: readonly Unit[]): Unit[] {
  let left = [...units];
  for (const { from, units: ids } of entered.toReversed()) {
    const column = left.filter(({ id }) => ids.includes(id));
    if (column.length > 0 && from && sendBack(war, column, spotAt(war, spot), from)) {
      left = left.filter((unit) => !column.includes(unit));
    }
  }
  return left;
}

function sendBack(war: Draft, column: readonly Unit[], spot: Spot, from: Spot): boolean {
  const march = column[0] && marchOf(war, column[0].id);
  if (march && !march.course && !whyNoTurningBack(war, march)) {
    const rest = march.units.filter((id) => !column.some((unit) => unit.id === id));
    const units = column.map(({ id }) => id);
    if (rest.length > 0) war.patch(march.id, { units: rest });
    turnBack(war, rest.length > 0 ? war.add('march', { ...march, units }) : march);
    return true;
  }
  return attempt(() => {
    if (isPlace(from)) return beginMarch(war, column, wayBetween(war, column, spot, from, {}));
    standAt(war, column, from);
    war.chronicle('march', `Fell back to ${spotName(war, from)}: ${columnName(column)}.`, subjectsOf(column));
    return meetAt(war, spotAt(war, from), column, hexOfSpot(war, spot));
  }).ok;
}

/** A finished march is kept until the day ends, as news. */
export function arrive(war: Draft, march: March): string {
  const column = columnOf(war, march);
  const goal = spotAt(war, march.to);
  for (const unit of column) war.put(standing(unit, goal));
  war.put({ ...atGoal(war, march), arrived: true });
  const arrival = { at: spotName(war, goal), column: columnName(column) };
  const news = arrivalInWords(arrival.at, [arrival.column]);
  war.chronicle('march', news, subjectsOf(column), { gist: 'arrival', arrival });
  return news;
}

export function arrivalInWords(at: string, columns: string[]): string {
  return `Arrived at ${at}: ${listed(columns)}.`;
}

/** Those who teleport are there at once. */
function setOut(war: Draft, march: March, news: string): void {
  const { from, to, course, covered } = march;
  const column = columnOf(war, march);
  if (!course && covered === 0 && isPlace(from) && isPlace(to)) rememberDistance(war, from, to, march);
  if (paceOf(war, column)) {
    const isSecret = column.some(({ polity }) => isPlayers(war, polity)) && !isWayKnown(war, march);
    const told = `Set out through unexplored country: ${columnName(column)}.`;
    war.chronicle('march', `${news}: ${columnName(column)}.`, subjectsOf(column), isSecret ? { told } : {});
    return;
  }
  arrive(war, { ...march, departs: war.day });
  meetAt(war, spotAt(war, to), column, course?.hex ?? from);
}
