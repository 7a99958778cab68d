import type { Order } from '../../2-rules/engine/state';
import type { Scenario } from '../../2-rules/forecast/scenario';
import type { War } from '../campaign/war';
import type { PlannedBattle } from './records';
import { stateOf, takesTheField } from './state';

/** The orders that a plan gives its units, by the numbers under which they would take the field today. */
export function openingOrders(war: War, battle: PlannedBattle): Order[] {
  return battle.sides
    .flatMap(({ members }) => members.filter((member) => takesTheField(war, member)))
    .flatMap(({ orders }, unit) => (orders?.tactic || orders?.strategy ? [{ ...orders, unit }] : []));
}

/** A plan as a forecast plays it: its opening orders hold for round 1, and the built-in commander does the rest. */
export function scenarioOfPlan(war: War, battle: PlannedBattle): Scenario {
  return { name: battle.name, state: stateOf(war, battle), plan: { orders: openingOrders(war, battle), auto: 'all' } };
}
