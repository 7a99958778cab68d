import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { builtDefense, defenseOf, wearOf } from '../realm/buildings';
import type { Place, Wear } from '../realm/records';

export function totalWear({ walls, other }: Wear): number {
  return walls + other;
}

/** The Defense that engines can still wear away, which is all but the water. */
export function standingDefense(war: War, place: Place): number {
  const { walls, other } = defenseOf(war, place);
  return walls + other;
}

export function enginesAmong(war: War, units: readonly Unit[]): number {
  return units.reduce((sum, unit) => sum + unitNature(war, unit).engines, 0);
}

/** No part can lose more than was built. */
export function setWear(war: Draft, id: Id<'place'>, asked: Wear): void {
  const { wear: _wear, ...place } = war.get(id);
  const built = builtDefense(war, place);
  const wear = { walls: Math.min(asked.walls, built.walls), other: Math.min(asked.other, built.other) };
  war.put(totalWear(wear) > 0 ? { ...place, wear } : place);
}

/** As in battle: the walls first, then the rest. */
export function batter(war: Draft, id: Id<'place'>, points: number): void {
  const place = war.get(id);
  const { walls, other } = wearOf(war, place);
  const offWalls = Math.min(points, defenseOf(war, place).walls);
  setWear(war, id, { walls: walls + offWalls, other: other + points - offWalls });
}

/** The walls first. */
export function mend(war: Draft, id: Id<'place'>, points: number): void {
  const { walls, other } = wearOf(war, war.get(id));
  const ofWalls = Math.min(points, walls);
  setWear(war, id, { walls: walls - ofWalls, other: other - (points - ofWalls) });
}
