import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import type { Unit } from '../forces/unit-records';
import type { Siege } from '../realm/sieges';
import { areHostile, unitsAt } from '../realm/whereabouts';

export function garrisonOf(war: War, { place }: Siege): Unit[] {
  return unitsAt(war, place).filter(({ besieged }) => besieged);
}

/** The leader's units in the hex, and those of its allies that are at war with the place too. */
export function besiegersOf(war: War, { place, by }: Siege): Unit[] {
  const holder = war.get(place).polity;
  if (!holder) return [];
  return unitsAt(war, place).filter(({ polity }) => areHostile(war, polity, holder) && !areHostile(war, polity, by));
}

/** Whether a unit in the hex would shelter behind the walls. An ally of both sides has no need to. */
export function sidesWithPlace(war: War, { place, by }: Siege, { polity }: Unit): boolean {
  return !areHostile(war, polity, war.get(place).polity) && areHostile(war, polity, by);
}

export function polityName(war: War, polity: Id<'polity'> | null): string {
  return polity ? war.get(polity).name : inWordsOf(war, 'Troops of no {polity}');
}

/** Both polities were there, so the players read it if either is theirs. It must name no unit and no stores. */
export function tellBothSides(war: Draft, { place, by }: Siege, news: string): void {
  war.chronicle('realm', news, [war.get(place).polity, by], 'siege');
}
