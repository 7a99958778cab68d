import { z } from 'zod';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { PHASE_NAMES } from '../../2-rules/engine/clock';
import { lapseOrders } from '../../2-rules/engine/lapse';
import { orderFaults } from '../../2-rules/engine/legality';
import { play, SPANS } from '../../2-rules/engine/play';
import { type BattleState, type Order, planSchema, progressSchema } from '../../2-rules/engine/state';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { unitsIn } from '../forces/engagements';
import { ordersStillKept, withOrders } from './kept-orders';
import { politiesOfUnits } from './naming';
import type { BegunBattle } from './records';
import { autoUnits, openBattle, stateOf } from './state';
import { storePlayed } from './store-played';

const playInputSchema = z.object({
  /** Each replaces that unit's kept order. */
  orders: planSchema.shape.orders.default([]),
  span: z.enum(SPANS).default('phase'),
  /** Gives both sides to the built-in commander, for this span only. */
  auto: z.boolean().default(false),
});

export function playStretch(war: Draft, battle: BegunBattle, input: z.output<typeof playInputSchema>): BegunBattle {
  const state = stateOf(war, battle);
  const given = lapseOrders(state, withOrders(war.get(battle.progressId).orders, input.orders));
  const fresh = given.orders.filter(({ unit }) => input.orders.some((order) => order.unit === unit));
  const orders = withOrders(given.orders, allowed(war, battle, state, fresh));
  const auto = input.auto ? [...state.setup.units.keys()] : autoUnits(battle, state);
  const played = play(state, { orders, auto: input.auto ? 'all' : auto }, war.dice, input.span);
  const roundOver = played.state.progress.round > state.progress.round;
  const kept = ordersStillKept(orders, { after: played.state, logs: played.logs, roundOver, auto });
  return storePlayed(war, battle, played, kept, given.lapses);
}

export const playAction = action(
  playInputSchema.extend({
    battle: idOf('battle'),
    /** The phase that the GM was looking at, so that asking twice does not play the next one too. */
    from: progressSchema.pick({ round: true, phase: true }).optional(),
  }),
  (war, { battle: id, from, ...input }) => {
    const battle = openBattle(war, id);
    const { round, phase } = war.get(battle.progressId).progress;
    if (from && (from.round !== round || from.phase !== phase)) {
      refuse(`${battle.name} has moved on, to round ${round}’s ${PHASE_NAMES[phase]} phase`);
    }
    playStretch(war, battle, input);
    return {
      phase: `Play round ${round}’s ${PHASE_NAMES[phase]} phase`,
      round: `Play round ${round}`,
      end: `Play ${battle.name} to its end`,
    }[input.span];
  },
);

/** Refuses what the engine cannot do, and lets the GM overrule what the rules would not allow. */
function allowed(war: Draft, battle: BegunBattle, state: BattleState, orders: readonly Order[]): Order[] {
  if (orders.length === 0) return [];
  const faults = orderFaults(state, orders);
  const final = faults.find((fault) => fault.final);
  if (final) refuse(final.message, 'orders');
  war.caution(
    faults.map(({ message }) => message),
    politiesOfUnits(war, unitsIn(battle)),
  );
  return orders.map((order) => ({ ...order, overruled: faults.some(({ unit }) => unit === order.unit) }));
}
