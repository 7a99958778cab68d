import { defined } from '../../1-core/values/defined';
import { resourcesOf } from '../catalogue/active-rules';
import { beginBattle } from '../engine/begin';
import { Field } from '../engine/field';
import type { Fighter } from '../engine/fighter';
import { orderFaults } from '../engine/legality';
import type { BattleUnit, Order, Setup, SideIndex } from '../engine/state';
import { SIEGE_ENGINES } from '../entries/resources';
import type { Scenario } from './scenario';

/** What is left on the field, and the orders that it has, as the set-up of a battle about to begin. */
interface Remains {
  setup: Setup;
  /** One for each of the set-up's units. */
  orders: Order[];
}

/** The units still standing, with their present hp, commanders, engines and Defense. Passing effects are left out. */
export function asItStands({ state, plan }: Pick<Scenario, 'state' | 'plan'>): Remains {
  const field = new Field(state);
  const given = new Map(plan.orders?.map((order) => [order.unit, order]));
  const standing = field.fighters.filter((self) => self.standing);
  const sideOf = (index: SideIndex): Setup['sides'][SideIndex] => {
    const { walls, water, other } = field.sides[index];
    const side = state.setup.sides[index];
    return side.defense ? { ...side, defense: { walls, water, other } } : side;
  };
  const units = standing.map((self) => remainsOf(self, given.get(self.index)));
  const orders = standing.map((self, unit) => orderOf(self, unit, given.get(self.index)));
  return { setup: { ...state.setup, sides: [sideOf(0), sideOf(1)], units }, orders };
}

/** The same, ready to fight afresh. An order that a fresh battle would not allow is kept by a ruling. */
export function begunAfresh(scenario: Scenario): Scenario {
  const { setup, orders } = asItStands(scenario);
  const state = beginBattle(setup);
  const faulted = new Set(orderFaults(state, orders).map(({ unit }) => unit));
  const kept = orders
    .filter(({ tactic, strategy }) => tactic || strategy)
    .map((order) => (faulted.has(order.unit) ? { ...order, overruled: true } : order));
  const { auto, thenAuto } = scenario.plan;
  const isAuto = thenAuto || auto === 'all' || auto?.length;
  return { ...scenario, state, plan: isAuto ? { orders: kept, auto: 'all' } : { orders: kept } };
}

function remainsOf(self: Fighter, given?: Order): BattleUnit {
  const { spawnOf: _maker, ...troops } = self.troops;
  const resources = resourcesOf(troops).flatMap(({ resource, pick }) => {
    if (resource.id !== SIEGE_ENGINES.id) return [pick];
    return self.engines > 0 ? [{ ...pick, value: self.engines }] : [];
  });
  return defined({
    ...troops,
    hp: self.state.hp,
    reserve: (given?.reserve ?? self.state.reserve) || undefined,
    leader: self.state.leaderFell ? undefined : troops.leader,
    resources: self.state.enginesLost > 0 ? resources : troops.resources,
  });
}

function orderOf(self: Fighter, unit: number, given?: Order): Order {
  return defined({
    unit,
    tactic: given?.tactic ?? self.state.tactic ?? undefined,
    strategy: given?.strategy ?? self.state.strategy ?? undefined,
  });
}
