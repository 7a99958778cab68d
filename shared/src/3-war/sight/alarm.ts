import { listed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { isPlayers } from '../polity/standing';
import type { Place } from '../realm/records';
import { placeAt } from '../realm/spots';
import { areHostile, placeNamed } from '../realm/whereabouts';
import { forceInWords } from './appearance';
import type { Sighting } from './records';

const FORCES_TOLD = 12;

/** Whether troops of this polity are enemies at one of the players' settlements. */
export function threatens(war: War, polity: Id<'polity'> | null, place: Place | undefined): boolean {
  return place !== undefined && isPlayers(war, place.polity) && areHostile(war, polity, place.polity);
}

export function placeOfSighting(war: War, { where }: Pick<Sighting, 'where'>): Place | undefined {
  return typeof where === 'string' ? placeNamed(war, where) : placeAt(war, where);
}

/** The entry is about the holder alone, which lets the players read it. */
export function soundAlarm(war: Draft, sightings: readonly Sighting[]): void {
  for (const place of new Set(sightings.flatMap((sighting) => placeOfSighting(war, sighting) ?? []))) {
    const forces = sightings
      .filter((sighting) => placeOfSighting(war, sighting) === place)
      .map((each) => `${forceInWords(each)}${each.polity ? ` of ${war.get(each.polity).name}` : ''}`)
      .sort();
    const told = [...forces.slice(0, FORCES_TOLD), ...(forces.length > FORCES_TOLD ? ['more'] : [])];
    war.chronicle('march', `The enemy is at ${place.name}: ${listed(told)}.`, [place.polity], 'alarm');
  }
}
