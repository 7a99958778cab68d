import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';

/** Every part of a split unit has its standing orders, and its part in the agenda. */
export function bequeathOrders(war: Draft, whole: Id<'unit'>, parts: readonly Id<'unit'>[]): void {
  const withParts = (units: Id<'unit'>[]): Id<'unit'>[] => units.flatMap((id) => (id === whole ? parts : id));
  for (const { id, units } of war.all('standingOrder')) war.patch(id, { units: withParts(units) });
  for (const { id, deed } of war.all('agendaEntry')) {
    if ('units' in deed) war.patch(id, { deed: { ...deed, units: withParts(deed.units) } });
  }
}
