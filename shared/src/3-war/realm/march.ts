import { counted, listed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { RecordOf } from '../campaign/records';
import type { War } from '../campaign/war';
import { battleOf, marchOf } from '../forces/engagements';
import { namesCounted } from '../forces/labels';
import { subjectsOf } from '../forces/selection';
import { unitFigures, unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import type { March } from './records';
import { columnOf, encounterAt } from './whereabouts';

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

/** A battle that has begun holds the whole column of any unit in it. */
export function battleHolding(war: War, march: March): RecordOf<'battle'> | undefined {
  return march.units.map((unit) => battleOf(war, unit)).find((battle) => battle);
}

/** The hexes that a column covers in a day, as things stand. */
export function strideOf(war: War, march: March): number {
  const pace = paceOf(war, columnOf(war, march));
  return pace ? exactly(Math.max(0, pace.speed) * march.terrain) : march.hexes;
}

/** The marches that today is spent on. One that teleported today still costs its units their rest. */
export function marchesAfoot(war: War): March[] {
  return war.all('march').filter((march) => !(march.arrived && march.departs < war.day) && !battleHolding(war, march));
}

export function marchFor(war: Draft, days: number): void {
  for (const march of marchesAfoot(war)) {
    war.patch(march.id, { covered: Math.min(march.hexes, exactly(march.covered + days * strideOf(war, march))) });
  }
}

/** The first day on which a column would stand at its goal, if each kept today's pace. */
export function nextArrival(war: War): number {
  const underWay = marchesAfoot(war).filter(({ arrived }) => !arrived);
  const days = underWay.map((march) => Math.ceil(exactly((march.hexes - march.covered) / strideOf(war, march))));
  return war.day + Math.min(...days);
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
  if (column.length <= 3) return namesCounted(column);
  return listed([...column.slice(0, 2).map(({ name }) => name), counted(column.length - 2, 'other unit')]);
}

/** Ten days at a tenth of a hex must make a whole one. */
export function exactly(hexes: number): number {
  return Math.round(hexes * 1e6) / 1e6;
}
