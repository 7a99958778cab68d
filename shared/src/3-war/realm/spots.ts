import { isOnGrid } from '../../1-core/hexes/grid';
import { type Hex, hexName } from '../../1-core/hexes/hex';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { derived } from '../campaign/derived';
import type { War } from '../campaign/war';
import type { Unit } from '../forces/unit-records';
import { mapOf } from '../map/records';
import type { Place, Spot } from './records';

const pinnedPlaces = derived(
  (war) => [war.all('place')],
  (war) => new Map(war.all('place').flatMap((place) => (place.hex ? [[place.hex, place]] : []))),
);

export function isPlace(spot: Spot | null): spot is Id<'place'> {
  return typeof spot === 'string';
}

export function placeAt(war: War, spot: Spot | null): Place | undefined {
  if (spot === null) return undefined;
  return isPlace(spot) ? war.get(spot) : pinnedPlaces(war).get(spot);
}

/** Null for a place that is not pinned. */
export function hexOfSpot(war: War, spot: Spot | null): Hex | null {
  return isPlace(spot) ? (war.get(spot).hex ?? null) : spot;
}

/** A hex that holds a place goes by the place's id, so that two spots are the same only if they are equal. */
export function spotAt(war: War, spot: Spot): Spot {
  return placeAt(war, spot)?.id ?? spot;
}

/** The same for a spot that the GM has given, which is refused if it is off the map. */
export function givenSpot(war: War, spot: Spot, field?: string): Spot {
  if (!isPlace(spot)) {
    const { grid } = mapOf(war) ?? refuse('This campaign has no map. Choose a place', field);
    if (!isOnGrid(grid, spot)) refuse(`The map has no hex ${hexName(spot)}`, field);
  }
  return spotAt(war, spot);
}

export function spotName(war: War, spot: Spot): string {
  return isPlace(spot) ? war.get(spot).name : (placeAt(war, spot)?.name ?? `hex ${hexName(spot)}`);
}

/** The same, to begin a sentence or to stand alone. */
export function spotTitle(war: War, spot: Spot): string {
  return placeAt(war, spot) ? spotName(war, spot) : `Hex ${hexName(Number(spot))}`;
}

/** A unit as it is when it stands at a spot. Null is in the field, or in a column. */
export function standing<Troop extends Pick<Unit, 'place' | 'hex'>>(unit: Troop, spot: Spot | null): Troop {
  const { hex: _hex, ...rest } = unit;
  return { ...rest, ...(typeof spot === 'number' ? { place: null, hex: spot } : { place: spot }) } as Troop;
}
