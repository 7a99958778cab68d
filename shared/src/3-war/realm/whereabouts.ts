import { type Hex, readHex } from '../../1-core/hexes/hex';
import { sameName } from '../../1-core/text/names';
import type { Id } from '../../1-core/values/ids';
import { derived } from '../campaign/derived';
import type { War } from '../campaign/war';
import { marchOf } from '../forces/engagements';
import { isUnderArms } from '../forces/unit';
import type { Unit } from '../forces/unit-records';
import { mapOf } from '../map/records';
import type { March, Place, Spot } from './records';
import { hexOfSpot, spotAt, spotName, spotTitle } from './spots';

export function placeNamed(war: War, name: string): Place | undefined {
  return war.all('place').find((place) => sameName(place.name, name));
}

/** A place by its name, or on a map a hex, as `0302` or `hex 0302`. */
export function spotNamed(war: War, name: string): Spot | null {
  const spot = placeNamed(war, name)?.id ?? (mapOf(war) && readHex(name.replace(/^\s*hex/i, '')));
  return spot ? spotAt(war, spot) : null;
}

/** Those of a march who still exist. */
export function columnOf(war: War, march: March): Unit[] {
  return march.units.map((id) => war.get(id)).filter(isUnderArms);
}

/** Null for a column that is on the road between two places, off the map. */
export function spotOfMarch(war: War, { course, camp, from, to, hexes, covered }: March): Spot | null {
  const spot = course?.hex ?? (covered >= hexes ? to : (camp ?? (covered === 0 ? from : null)));
  return spot && spotAt(war, spot);
}

/** Where a unit is, whether it stands or marches. Null if it is on a road off the map, or the GM has not said. */
export function spotOf(war: War, { id, place, hex }: Unit): Spot | null {
  const own = place ?? hex;
  if (own) return spotAt(war, own);
  const march = marchOf(war, id);
  return march ? spotOfMarch(war, march) : null;
}

export function hexOf(war: War, unit: Unit): Hex | null {
  return hexOfSpot(war, spotOf(war, unit));
}

/** The units under arms at each spot that has any, in the order of their making. */
export const unitsBySpot = derived(
  (war) => [war.all('unit'), war.all('march'), war.all('place')],
  (war): ReadonlyMap<Spot, readonly Unit[]> => {
    const stacks = new Map<Spot, Unit[]>();
    for (const unit of war.all('unit')) {
      const spot = isUnderArms(unit) && spotOf(war, unit);
      if (spot && !stacks.get(spot)?.push(unit)) stacks.set(spot, [unit]);
    }
    return stacks;
  },
);

export function unitsAt(war: War, spot: Spot): Unit[] {
  return [...(unitsBySpot(war).get(spotAt(war, spot)) ?? [])];
}

/** Where a unit is, in words; empty if the GM has not said. */
export function whereaboutsOf(war: War, unit: Unit, goalName = (goal: Spot): string => spotName(war, goal)): string {
  const spot = spotOf(war, unit);
  const march = marchOf(war, unit.id);
  if (!march) return spot ? spotTitle(war, spot) : '';
  const goal = goalName(march.to);
  return spot && (march.course || march.camp) ? `${spotTitle(war, spot)}, marching to ${goal}` : `Marching to ${goal}`;
}

/** Polities are at war unless allied, and units with no polity are at war with them all. */
export function areHostile(war: War, one: Id<'polity'> | null, other: Id<'polity'> | null): boolean {
  if (one === other) return false;
  return one === null || other === null || !war.get(one).allies.includes(other);
}
