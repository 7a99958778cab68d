import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import type { OrderKind, StandingOrder } from './records';

/** The orders that say where a unit goes, of which it has one at most. */
export const MOVEMENTS: readonly OrderKind[] = ['hold', 'march', 'patrol'];

/** The standing orders of any of these units. */
export function ordersOf(war: War, units: readonly Id<'unit'>[]): StandingOrder[] {
  return war.all('standingOrder').filter((order) => order.units.some((id) => units.includes(id)));
}

/** Frees units from their orders of these kinds. An order ends with its last unit. */
export function release(war: Draft, units: readonly Id<'unit'>[], kinds: readonly OrderKind[]): void {
  for (const order of ordersOf(war, units).filter(({ kind }) => kinds.includes(kind))) {
    const rest = order.units.filter((id) => !units.includes(id));
    if (rest.length > 0) war.patch(order.id, { units: rest });
    else war.remove(order.id);
  }
}
