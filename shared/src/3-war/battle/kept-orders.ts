import { defined } from '../../1-core/values/defined';
import type { PhaseLog } from '../../2-rules/engine/log';
import type { BattleState, Order, PowerUse } from '../../2-rules/engine/state';

/** A new order for a unit replaces its old one whole. */
export function withOrders(kept: readonly Order[], given: readonly Order[]): Order[] {
  return [...kept.filter(({ unit }) => !given.some((order) => order.unit === unit)), ...given];
}

interface Turn {
  after: BattleState;
  logs: readonly PhaseLog[];
  roundOver: boolean;
  /** The units that the built-in commander plays, which takes over from an order once its round is over. */
  auto: readonly number[];
}

/**
 * What is still to be done of the orders after play. A target is kept; a change, until it has been made;
 * a power, until it is used or its round is over.
 */
export function ordersStillKept(orders: readonly Order[], { after, logs, roundOver, auto }: Turn): Order[] {
  const events = logs.flatMap((log) => log.events);
  return orders.flatMap((order) => {
    const { unit, tactic, strategy, reserve, target } = order;
    const now = after.progress.units[unit];
    if (!now || (roundOver && auto.includes(unit))) return [];
    const adopted = events.some((event) => event.kind === 'orders' && event.unit === unit && event.tactic === tactic);
    const wantsTactic = tactic !== undefined && tactic !== now.tactic && !adopted;
    const powers = powersLeft(order, logs, roundOver);
    return defined({
      unit,
      tactic: wantsTactic ? tactic : undefined,
      changeBy: wantsTactic ? order.changeBy : undefined,
      strategy: strategy === now.strategy ? undefined : strategy,
      // A side with nobody in the line moves its reserves up, and an old order must not send them back.
      reserve: logs.some(({ phase }) => phase === 'tactics') && !now.surprised ? undefined : reserve,
      target,
      hold: order.hold || undefined,
      powers: powers.length > 0 ? powers : undefined,
      overruled: roundOver ? undefined : order.overruled,
    });
  });
}

function powersLeft({ unit, powers = [] }: Order, logs: readonly PhaseLog[], roundOver: boolean): PowerUse[] {
  const usedIn = ({ key }: PowerUse): PhaseLog['phase'][] =>
    logs
      .filter(({ events }) =>
        events.some((event) => event.kind === 'power' && event.unit === unit && event.key === key),
      )
      .map(({ phase }) => phase);
  return powers.flatMap((use) => {
    const phases = usedIn(use);
    // What is declared in the Tactics phase lasts a round, and is renewed for as long as the order stands.
    if (use.phase === 'tactics' || phases.includes('tactics')) return [{ ...use, phase: 'tactics' as const }];
    const spent = use.phase ? phases.includes(use.phase) : phases.length > 0;
    return spent || roundOver ? [] : [use];
  });
}
