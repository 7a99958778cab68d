import type { War } from '@warledger/shared/3-war/campaign/war';
import { deepEqual } from 'fast-equals';
import { create } from 'zustand';
import { act } from '../../../3-session/mirror/act';
import { useSession } from '../../../3-session/mirror/session';
import { type Foreseen, foreseeMarch, type Orders, requestFor } from './orders';

export interface Pencilled {
  orders: Orders;
  foreseen: Foreseen;
}

/** The orders that the GM is drawing and has not given yet. */
export const usePencil = create<{ pencilled: Pencilled | null }>(() => ({ pencilled: null }));

// Another window may move time on while a route is being drawn.
useSession.subscribe(({ war }, before) => war !== before.war && draw(war, null));

export function pencilIn(orders: Orders | null): void {
  if (!deepEqual(orders, usePencil.getState().pencilled?.orders ?? null)) draw(useSession.getState().war, orders);
}

/** The route stays drawn until the stored one takes its place. False if it was not stored. */
export async function giveOrders(orders: Orders): Promise<boolean> {
  const [name, input] = requestFor(useSession.getState().war, orders);
  const done = await act(name, input);
  pencilIn(null);
  return done !== null;
}

function draw(war: War, orders: Orders | null): void {
  usePencil.setState({ pencilled: orders && { orders, foreseen: foreseeMarch(war, orders) } });
}
