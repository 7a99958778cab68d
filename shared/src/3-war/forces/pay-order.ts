import type { War } from '../campaign/war';
import type { Polity } from '../polity/records';
import { isUnderArms } from './unit';
import type { Unit } from './unit-records';

/** A polity's units: those named in its pay order, then the rest in roster order. */
export function payOrderOf(war: War, { id, payOrder }: Polity): Unit[] {
  const rank = new Map(payOrder.map((unit, place) => [unit, place]));
  const rankOf = (unit: Unit): number => rank.get(unit.id) ?? rank.size;
  return war
    .all('unit')
    .filter((unit) => unit.polity === id && isUnderArms(unit))
    .sort((a, b) => rankOf(a) - rankOf(b));
}
