import type { War } from '@warledger/shared/3-war/campaign/war';
import { mapOf } from '@warledger/shared/3-war/map/records';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import { routeOnMap } from '../../4-parts/tags/map-route';

export const MAP_ROUTE = '/map';
export const LISTS_ROUTE = '/map/lists';
export const REPLAY_ROUTE = '/map/replay';

/** Without a map, the lists are the screen itself. */
export function routeInLists(war: War, spot: Spot): string {
  return mapOf(war) ? routeOnMap(spot).replace(MAP_ROUTE, LISTS_ROUTE) : routeOnMap(spot);
}
