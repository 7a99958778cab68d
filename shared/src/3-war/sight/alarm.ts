import { listed } from '../../1-core/text/format';
import { groupedBy } from '../../1-core/values/groups';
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

/**
 * The entry is about the holder alone, which lets the players read it. It bears the date of its sightings, and not
 * that of the clock, which would differ between a column on the march and a planted report.
 */
export function soundAlarm(war: Draft, sightings: readonly Sighting[]): void {
  for (const [place, there] of groupedBy(sightings, (sighting) => placeOfSighting(war, sighting))) {
    if (!place) continue;
    const day = there.reduce((latest, sighting) => Math.max(latest, sighting.day), 0);
    const text = `The enemy is at ${place.name}: ${hostInWords(war, there)}.`;
    war.chronicle('march', text, [place.polity], { gist: 'alarm', day });
  }
}

/** In the order of their words, since any other could tell which were planted. */
function hostInWords(war: War, sightings: readonly Sighting[]): string {
  const forces = sightings
    .map((each) => ({ whose: each.polity ? ` of ${war.get(each.polity).name}` : '', words: forceInWords(each) }))
    .sort((one, other) => (one.whose + one.words < other.whose + other.words ? -1 : 1));
  const hosts = [...groupedBy(forces.slice(0, FORCES_TOLD), ({ whose }) => whose)].map(
    ([whose, alike]) => `${listed(alike.map(({ words }) => words))}${whose}`,
  );
  return [...hosts, ...(forces.length > FORCES_TOLD ? ['and more'] : [])].join('; ');
}
