import { withOrders } from '@warledger/shared/battle/standing-orders';
import type { Id } from '@warledger/shared/campaign/ids';
import type { Order, Progress } from '@warledger/shared/engine/state';
import { create } from 'zustand';
import { useSession } from '../../session/session';
import type { TypedBoxes, TypedDie } from '../DieBox';

/**
 * Orders and dice that have been entered and not yet played. Each is kept under the phase that it was entered for,
 * so it outlives a visit to another screen, and undoing a phase brings it back.
 */
const useDrafts = create<{ orders: Map<string, Order[]>; dice: Map<string, TypedBoxes> }>(() => ({
  orders: new Map(),
  dice: new Map(),
}));

const NO_ORDERS: Order[] = [];
const NO_DICE: TypedBoxes = {};

type When = Pick<Progress, 'round' | 'phase'>;

function keyOf(battle: Id<'battle'>, when?: When): string {
  return `${useSession.getState().file?.path} ${battle} ${when ? `${when.round} ${when.phase}` : ''}`;
}

export function useDraftOrders(battle: Id<'battle'>, when: When): [Order[], (orders: Order[]) => void] {
  const key = keyOf(battle, when);
  const give = (given: Order[]): void =>
    useDrafts.setState(({ orders }) => ({
      orders: new Map(orders).set(key, withOrders(orders.get(key) ?? [], given)),
    }));
  return [useDrafts(({ orders }) => orders.get(key) ?? NO_ORDERS), give];
}

export function useDraftDice(battle: Id<'battle'>, when: When): [TypedBoxes, (roll: string, die: TypedDie) => void] {
  const key = keyOf(battle, when);
  const type = (roll: string, die: TypedDie): void =>
    useDrafts.setState(({ dice }) => ({ dice: new Map(dice).set(key, { ...dice.get(key), [roll]: die }) }));
  return [useDrafts(({ dice }) => dice.get(key) ?? NO_DICE), type];
}

export function forgetDrafts(battle: Id<'battle'>): void {
  const others = <T>(drafts: Map<string, T>): Map<string, T> =>
    new Map([...drafts].filter(([key]) => !key.startsWith(keyOf(battle))));
  useDrafts.setState(({ orders, dice }) => ({ orders: others(orders), dice: others(dice) }));
}
