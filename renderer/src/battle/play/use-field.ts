import type { BegunBattle } from '@warledger/shared/battle/records';
import { withOrders } from '@warledger/shared/battle/standing-orders';
import { autoUnits, stateOf } from '@warledger/shared/battle/state';
import { defined } from '@warledger/shared/campaign/defined';
import { type OrderFault, orderFaults } from '@warledger/shared/engine/legality';
import { suggestOrders } from '@warledger/shared/engine/play';
import type { BattleState, Order } from '@warledger/shared/engine/state';
import { type BattleView, viewBattle } from '@warledger/shared/engine/view';
import type { ForecastPlan } from '@warledger/shared/forecast/forecaster';
import { useMemo } from 'react';
import { useWar } from '../../session/hooks';
import { NO_DICE, type TypedBoxes, type TypedDie } from '../DieBox';
import { useDraft } from '../drafts';

const NO_ORDERS: Order[] = [];

/** An open battle as the GM has it in hand: where it stands, and the orders for what comes next. */
export interface FieldInHand {
  battle: BegunBattle;
  state: BattleState;
  view: BattleView;
  /** The standing orders, with the GM's changes. */
  orders: Order[];
  /** The changes alone. */
  drafted: Order[];
  /** What the built-in commander means to do with the units that it plays. */
  intended: Order[];
  faults: OrderFault[];
  /** For a forecast: this round just as the screen shows it, and the built-in commander after that. */
  plan: ForecastPlan;
  /** Changes parts of some units' orders. */
  order: (...changes: Order[]) => void;
}

export function useField(battle: BegunBattle): FieldInHand {
  const war = useWar();
  const kept = war.get(battle.fray).orders;
  const state = useMemo(() => stateOf(war, battle), [war, battle]);
  const { round, phase } = state.progress;
  const [entered, enter] = useDraft(battle.id, `orders ${round} ${phase}`, NO_ORDERS);

  return useMemo(() => {
    const auto = autoUnits(battle, state);
    const drafted = entered.filter(({ unit }) => unit < state.setup.units.length);
    const orders = withOrders(kept, drafted);
    const changed = (change: Order): Order =>
      defined({ ...orders.find(({ unit }) => unit === change.unit), ...change });
    return {
      battle,
      state,
      drafted,
      orders,
      view: viewBattle(state, orders, auto),
      plan: { orders, auto, thenAuto: true },
      faults: orderFaults(state, orders),
      intended: auto.length > 0 ? suggestOrders(state).filter(({ unit }) => auto.includes(unit)) : [],
      order: (...changes) => enter(withOrders(entered, changes.map(changed))),
    };
  }, [battle, state, kept, entered, enter]);
}

interface DiceInHand {
  dice: TypedBoxes;
  /** The keys of the rolls that have a box. */
  rolls: string[];
  typeDie: (roll: string, die: TypedDie) => void;
}

/** Apart from the field, so that a keystroke redraws the boxes and not every row of orders. */
export function useDice({ battle, state, view }: FieldInHand): DiceInHand {
  const slot = `dice ${state.progress.round} ${view.ambush ? 'ambush' : view.fighting}`;
  const [dice, setDice] = useDraft(battle.id, slot, NO_DICE);
  return {
    dice,
    rolls: view.ambush ? [view.ambush.key] : view.units.flatMap(({ attack }) => attack?.key ?? []),
    typeDie: (roll, die) => setDice({ ...dice, [roll]: die }),
  };
}
