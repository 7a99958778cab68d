import type { War } from '../campaign/war';
import type { Order } from '../engine/state';
import type { PlannedBattle } from './records';
import { takesTheField } from './state';

/** The orders that a plan gives its units, by the numbers under which they would take the field today. */
export function openingOrders(war: War, battle: PlannedBattle): Order[] {
  return battle.sides
    .flatMap(({ members }) => members.filter((member) => takesTheField(war, member)))
    .flatMap(({ orders }, unit) => (orders?.tactic || orders?.strategy ? [{ ...orders, unit }] : []));
}
