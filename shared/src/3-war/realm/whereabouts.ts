import { sameName } from '../../1-core/text/names';
import type { Id } from '../../1-core/values/ids';
import type { War } from '../campaign/war';
import { marchOf } from '../forces/engagements';
import { isUnderArms } from '../forces/unit';
import type { Unit } from '../forces/unit-records';
import type { March, Place } from './records';

export function placeNamed(war: War, name: string): Place | undefined {
  return war.all('place').find((place) => sameName(place.name, name));
}

/** Those of a march who still exist. */
export function columnOf(war: War, march: March): Unit[] {
  return march.units.map((id) => war.get(id)).filter(isUnderArms);
}

export function unitsAt(war: War, place: Id<'place'>): Unit[] {
  return war.all('unit').filter((unit) => unit.place === place && isUnderArms(unit));
}

/** Where a unit is, in words; empty if the GM has not said. */
export function whereaboutsOf(war: War, unit: Unit): string {
  if (unit.place) return war.get(unit.place).name;
  const march = marchOf(war, unit.id);
  return march ? `Marching to ${war.get(march.to).name}` : '';
}

/** Polities are at war unless allied, and units with no polity are at war with them all. */
export function areHostile(war: War, one: Id<'polity'> | null, other: Id<'polity'> | null): boolean {
  if (one === other) return false;
  return one === null || other === null || !war.get(one).allies.includes(other);
}

interface Encounter {
  place: Place;
  /** The holder of the place, if present, is on the second side. */
  sides: [Unit[], Unit[]];
}

/** The battle that the units at a place would fight, if any of them are hostile. */
export function encounterAt(war: War, place: Place, present = unitsAt(war, place.id)): Encounter | null {
  const polities = [...new Set(present.map((unit) => unit.polity))];
  const threatened = polities.filter((one) => polities.some((other) => areHostile(war, one, other)));
  const defender = threatened.includes(place.polity) && place.polity ? place.polity : threatened[0];
  if (defender === undefined) return null;
  const attackers = present.filter((unit) => areHostile(war, defender, unit.polity));
  // An ally of both sides stands aside.
  const defends = (unit: Unit): boolean =>
    !areHostile(war, defender, unit.polity) && attackers.some(({ polity }) => areHostile(war, unit.polity, polity));
  return { place, sides: [attackers, present.filter(defends)] };
}
