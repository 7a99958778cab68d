import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import { standAt } from '../marches/column';

/** Takes a unit out of the war. Its record stays, for the history that names it, and its commander is free. */
export function retireUnit(war: Draft, id: Id<'unit'>, status: 'deserted' | 'destroyed' | 'disbanded'): void {
  standAt(war, [{ id }], null);
  leavePayOrder(war, id);
  war.patch(id, { status, commander: null, livingOffTheLand: false });
}

export function leavePayOrder(war: Draft, id: Id<'unit'>): void {
  const { polity } = war.get(id);
  if (polity) war.patch(polity, { payOrder: war.get(polity).payOrder.filter((each) => each !== id) });
}
