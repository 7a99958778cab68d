import type { War } from '../campaign/war';
import { isExplored } from '../exploring/memories';
import { placeNamed } from '../realm/whereabouts';
import type { Sighting } from './records';

/** For the GM: how the players could tell that their own people did not see this, or null if they could not. */
export function whyHearsay(war: War, { where, men }: Pick<Sighting, 'where' | 'men'>): string | null {
  if (where === null) return 'It names no place, so they will take it for a rumour.';
  if (typeof where === 'string' && !placeNamed(war, where))
    return 'No place has that name, so they will take it for a rumour.';
  if (typeof where === 'number' && !isExplored(war, where))
    return 'They have not explored that hex, so they will take it for a rumour.';
  return men === null ? 'It gives no number, so they will take it for a rumour.' : null;
}
