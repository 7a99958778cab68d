import type { War } from '../campaign/war';
import { knownName } from '../exploring/known';
import { isExplored } from '../exploring/memories';
import type { March } from '../realm/records';
import { spotName } from '../realm/spots';
import { routeOf } from './routes';

/**
 * Whether the players may be told a march's goal, length and route. Even the first steps of one that goes on through
 * unexplored hexes would tell them of those, since it is the cheapest way.
 */
export function isWayKnown(war: War, march: March): boolean {
  return (
    knownName(war, march.to) === spotName(war, march.to) && routeOf(war, march).every((hex) => isExplored(war, hex))
  );
}
