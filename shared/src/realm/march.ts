import { unitFigures, unitNature } from '../army/figures';
import type { Unit } from '../army/records';
import { subjectsOf } from '../army/selection';
import { battleOf } from '../battle/battle-of';
import { daysToUpkeep } from '../calendar/dates';
import { unitOn } from '../calendar/lapses';
import type { Draft } from '../campaign/draft';
import type { Id } from '../campaign/ids';
import type { War } from '../campaign/war';
import { counted, listed } from '../figures/format';
import type { March } from './records';
import { columnOf, encounterAt, marchOf } from './whereabouts';

interface Pace {
  /** Hexes a day over open ground. */
  speed: number;
  slowest: Unit;
}

/** A column goes at its slowest. It has no pace if every unit in it can teleport. */
export function paceOf(war: War, column: readonly Unit[]): Pace | null {
  let pace: Pace | null = null;
  for (const unit of column.filter((each) => !unitNature(war, each).is.teleporting)) {
    const speed = unitFigures(war, unit).speed.value;
    if (!pace || speed < pace.speed) pace = { speed, slowest: unit };
  }
  return pace;
}

/** The day on which the column will stand at its goal, or null if it is at a standstill for good. */
export function arrivalOf(war: War, march: March): number | null {
  const column = columnOf(war, march);
  const lapses = column.flatMap(({ rulings }) => rulings.map(({ until }) => until ?? war.day));
  const changes = [war.day + daysToUpkeep(war.day), ...lapses].filter((day) => day > war.day).sort((a, b) => a - b);
  let [day, left] = [war.day, march.hexes - march.covered];
  for (const change of [...changes, Number.POSITIVE_INFINITY]) {
    const then = column.map((unit) => unitOn(unit, war.day, day));
    const stride = strideOf(war, march, then);
    const arrival = day + Math.ceil(exactly(left / stride));
    if (stride > 0 && arrival <= change) return arrival;
    [day, left] = [change, left - stride * (change - day)];
  }
  return null;
}

/** The marches that will have ended by a day, the soonest first. */
export function arrivalsBy(war: War, until: number): { march: March; day: number }[] {
  return war
    .all('march')
    .filter(({ arrived }) => !arrived)
    .map((march) => ({ march, day: arrivalOf(war, march) ?? Number.POSITIVE_INFINITY }))
    .filter(({ day }) => day <= until)
    .sort((a, b) => a.day - b.day);
}

/** Moves each column that is not held by a battle. Returns all who have moved today, and so cannot rest. */
export function marchOneDay(war: Draft): Set<Id<'unit'>> {
  const moved = new Set<Id<'unit'>>();
  for (const march of war.all('march')) {
    if (march.arrived && march.departs < war.day) continue;
    const column = columnOf(war, march);
    if (column.some(({ id }) => battleOf(war, id))) continue;
    for (const { id } of column) moved.add(id);
    war.patch(march.id, { covered: Math.min(march.hexes, exactly(march.covered + strideOf(war, march, column))) });
  }
  return moved;
}

/** Drops yesterday's arrivals and makes today's. Returns a sentence for each. */
export function endMarches(war: Draft): string[] {
  const news: string[] = [];
  for (const march of war.all('march')) {
    if (march.arrived || columnOf(war, march).length === 0) war.remove(march.id);
    else if (march.covered >= march.hexes) news.push(arrive(war, march));
  }
  return news;
}

export function arrive(war: Draft, march: March): string {
  const column = columnOf(war, march);
  const place = war.get(march.to);
  for (const { id } of column) war.patch(id, { place: place.id });
  war.patch(march.id, { covered: march.hexes, arrived: true });
  const news = `Arrived at ${place.name}: ${columnName(column)}.`;
  war.chronicle('march', news, subjectsOf(column));
  return encounterAt(war, place) ? `${news} Hostile units are there.` : news;
}

/** Takes a unit out of its column, if it is in one. */
export function leaveMarch(war: Draft, unit: Id<'unit'>): void {
  const march = marchOf(war, unit);
  if (!march) return;
  const units = march.units.filter((id) => id !== unit);
  if (units.length > 0) war.patch(march.id, { units });
  else war.remove(march.id);
}

export function columnName(column: readonly Pick<Unit, 'name'>[]): string {
  const names = column.map(({ name }) => name);
  return listed(names.length > 3 ? [...names.slice(0, 2), counted(names.length - 2, 'other unit')] : names);
}

function strideOf(war: War, { terrain, hexes }: March, column: readonly Unit[]): number {
  const pace = paceOf(war, column);
  return pace ? Math.max(0, pace.speed) * terrain : hexes;
}

/** Ten days at a tenth of a hex must make a whole one. */
function exactly(hexes: number): number {
  return Math.round(hexes * 1e6) / 1e6;
}
