import type { Hex } from '../../1-core/hexes/hex';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import { routeToNearest } from '../marches/routes';
import type { Place } from '../realm/records';
import { hexOfSpot, placeAt } from '../realm/spots';
import { unitsAt } from '../realm/whereabouts';

/** Puts the camps on this place's roads on the map, each as far along the route as it was along its road. */
export function pinCampsOf(war: Draft, end: Id<'place'>): void {
  for (const camp of war.all('place')) {
    if (camp.hex || !camp.road?.some(({ place }) => place === end)) continue;
    const hex = hexFor(war, camp);
    if (hex) war.patch(camp.id, { hex });
  }
}

/** The nearest hex of the route that is free. None if the camp is empty, or the map has no way between its road's ends. */
function hexFor(war: Draft, { id, road: [one, other] = [] }: Place): Hex | undefined {
  const units = unitsAt(war, id);
  const [start, goal] = [one, other].map((end) => hexOfSpot(war, end?.place ?? null));
  if (!one || !other || !start || !goal || units.length === 0) return undefined;
  const hexes = routeToNearest(war, units, [goal], start)?.hexes ?? [];
  const along = ((hexes.length - 1) * one.hexes) / (one.hexes + other.hexes);
  return hexes
    .map((hex, step) => ({ hex, off: Math.abs(step - along) }))
    .filter(({ hex }) => !placeAt(war, hex) && unitsAt(war, hex).length === 0)
    .sort((a, b) => a.off - b.off)[0]?.hex;
}
