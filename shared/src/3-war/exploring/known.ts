import { distance } from '../../1-core/hexes/grid';
import { type Hex, hexName } from '../../1-core/hexes/hex';
import { derived } from '../campaign/derived';
import type { War } from '../campaign/war';
import { mapOf } from '../map/records';
import type { Spot } from '../realm/records';
import { hexOfSpot, spotName } from '../realm/spots';
import { isExplored } from './memories';
import type { KnownPlace } from './records';

/** In hexes. */
const NEAR = 3;

export const knownPlaces = derived(
  (war) => [war.all('knownPlace')],
  (war): ReadonlyMap<Hex, KnownPlace> => new Map(war.all('knownPlace').map((place) => [place.hex, place])),
);

/** What the players call a spot. Null if it lies in unexplored country. */
export function knownName(war: War, spot: Spot): string | null {
  const hex = hexOfSpot(war, spot);
  if (!hex) return spotName(war, spot);
  return isExplored(war, hex) ? (knownPlaces(war).get(hex)?.name ?? `hex ${hexName(hex)}`) : null;
}

/** "at Ford", "near Ford" or "in hex 0405", naming only a place that the players know. */
export function bearingOf(war: War, hex: Hex): string {
  const grid = mapOf(war)?.grid;
  const [nearest] = war
    .all('knownPlace')
    .map((place) => ({ place, steps: grid ? distance(grid, hex, place.hex) : Number.POSITIVE_INFINITY }))
    .filter(({ steps }) => steps <= NEAR)
    .sort((one, other) => one.steps - other.steps || one.place.hex - other.place.hex);
  return nearest ? `${nearest.steps === 0 ? 'at' : 'near'} ${nearest.place.name}` : `in hex ${hexName(hex)}`;
}
