import { type Hex, hexName } from '@warledger/shared/1-core/hexes/hex';
import type { Id } from '@warledger/shared/1-core/values/ids';

/** The address at which the Map screen shows something. */
export function routeOnMap(thing: Hex | Id<'place' | 'unit' | 'march'>): string {
  return `/map/${typeof thing === 'number' ? hexName(thing) : thing}`;
}
