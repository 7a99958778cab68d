import { type Lapse, lapseOrders } from '@warledger/shared/2-rules/engine/lapse';
import { type OrderFault, orderFaults } from '@warledger/shared/2-rules/engine/legality';
import { rollKey } from '@warledger/shared/2-rules/engine/log';
import { suggestOrders } from '@warledger/shared/2-rules/engine/play';
import type { BattleState, Order } from '@warledger/shared/2-rules/engine/state';
import { type BattleOverview, overviewOf } from '@warledger/shared/2-rules/engine/view';
import type { ForecastPlan } from '@warledger/shared/2-rules/forecast/forecaster';
import { withOrders } from '@warledger/shared/3-war/battle/kept-orders';
import type { BegunBattle } from '@warledger/shared/3-war/battle/records';
import { autoUnits, stateOf } from '@warledger/shared/3-war/battle/state';
import { useMemo } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { useDraft } from './drafts';
import { type BoxedRoll, type EnteredOrder, ordersFrom, withChanges } from './entered';

const NOTHING_ENTERED: EnteredOrder[] = [];

/** An open battle as the GM has it in hand: where it stands, and the orders for what comes next. */
export interface FieldInHand {
  battle: BegunBattle;
  state: BattleState;
  view: BattleOverview;
  /** The kept orders with the GM's changes, as far as they can be carried out. */
  orders: Order[];
  /** The orders that the GM has changed, with any parts that have lapsed, which playing them notes in the log. */
  drafted: Order[];
  /** What the built-in commander means to do with the units that it plays. */
  intended: Order[];
  faults: OrderFault[];
  lapses: Lapse[];
  /** The rolls of the coming phase that have a box, from the top of the screen down. */
  rolls: BoxedRoll[];
  /** For a forecast: this round just as the screen shows it, and the built-in commander after that. */
  plan: ForecastPlan;
  /** Changes parts of some units' orders. */
  order: (...changes: Order[]) => void;
}

export function useBattlefield(battle: BegunBattle): FieldInHand {
  const war = useWar();
  const standing = war.get(battle.progressId).orders;
  const { state, auto, intended } = useMemo(() => {
    const state = stateOf(war, battle);
    const auto = autoUnits(battle, state);
    const suggested = auto.length > 0 ? suggestOrders(state) : [];
    return { state, auto, intended: suggested.filter(({ unit }) => auto.includes(unit)) };
  }, [war, battle]);
  const { round, phase } = state.progress;
  const [entered, enter] = useDraft(battle.id, `changes ${round} ${phase}`, NOTHING_ENTERED);

  return useMemo(() => {
    const drafted = ordersFrom(state.setup, standing, entered);
    const { orders, lapses } = lapseOrders(state, withOrders(standing, drafted));
    const view = overviewOf(state, orders, auto);
    return {
      ...{ battle, state, view, orders, drafted, intended, lapses },
      faults: orderFaults(state, orders),
      rolls: rollsIn(view),
      plan: { orders, auto, thenAuto: true },
      order: (...changes) => enter(withChanges(state.setup, entered, changes)),
    };
  }, [battle, state, auto, intended, standing, entered, enter]);
}

function rollsIn({ ambush, units }: BattleOverview): BoxedRoll[] {
  if (ambush) return [ambush];
  return units
    .toSorted((one, other) => one.side - other.side)
    .flatMap(({ index, attacks }) =>
      attacks === null ? [] : { key: rollKey('attack', index), unit: index, target: attacks },
    );
}
