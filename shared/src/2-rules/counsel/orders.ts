import { entryName } from '../catalogue/names';
import { orderFaults } from '../engine/legality';
import type { BattleState, Order, SideIndex } from '../engine/state';
import { type UnitView, viewBattle } from '../engine/view';
import { ruleSetIn } from '../rule-sets/rule-sets';
import { type Comparison, compare } from './compare';
import type { Matchup, Study } from './study';

const TRIALS = 4000;
/** Past this many units, a side's counsel weighs only the orders that all of them take together. */
export const MOST_WEIGHED_SINGLY = 8;
const MOST_TARGETS = 12;

export interface OrdersAdvice {
  /** The unit's name, or "Every unit". */
  who: string;
  what: string;
  /** Only the parts that change. */
  orders: Order[];
}

type Part = Omit<Order, 'unit'>;

interface Idea {
  what: string;
  part: Part;
}

/** The legal orders of one unit, or of a whole side, by the chance to win that each gives. */
export function studyOrders({
  side,
  unit,
  ...base
}: Matchup & { side: SideIndex; unit?: number }): Study<Comparison<OrdersAdvice>> {
  const variants = adviceFor(base, side, unit).map((option) => ({
    option,
    state: base.state,
    plan: amend(base.plan, option.orders),
  }));
  return compare(base, variants, side, TRIALS, ({ chance }) => chance);
}

function amend(plan: Matchup['plan'], changes: readonly Order[]): Matchup['plan'] {
  const orders = new Map(plan.orders?.map((order) => [order.unit, order]));
  for (const change of changes) orders.set(change.unit, { ...orders.get(change.unit), ...change });
  return { ...plan, orders: [...orders.values()] };
}

export function adviceFor({ state, plan }: Matchup, side: SideIndex, unit?: number): OrdersAdvice[] {
  const standing = viewBattle(state).units.filter(({ status }) => status === 'standing');
  const foes = standing.filter((each) => each.side !== side).slice(0, MOST_TARGETS);
  const own = standing.filter((each) => each.side === side && !each.surprised && (unit ?? each.index) === each.index);
  const holding = new Set(plan.orders?.flatMap((order) => (order.hold ? [order.unit] : [])));
  const anyHold = own.some(({ index }) => holding.has(index));
  const alone = own.length === 1;
  const singly = own.flatMap((self) => {
    const ideas = [...ideasFor(state, self, alone), ...attackIdeas(foes, holding.has(self.index), anyHold)];
    const faulty = ({ part }: Idea): boolean => orderFaults(state, [{ unit: self.index, ...part }]).length > 0;
    return ideas
      .filter((idea) => !faulty(idea))
      .map(({ what, part }) => ({ who: self.name, what, orders: [{ unit: self.index, ...part }] }));
  });
  return alone
    ? singly
    : [
        ...together(singly, own.length, `Every ${ruleSetIn(state.setup).words.unit}`),
        ...(own.length > MOST_WEIGHED_SINGLY ? [] : singly),
      ];
}

/** A tactic and a strategy shape each other, so for a single unit every pair of them is tried. */
function ideasFor(state: BattleState, self: UnitView, paired: boolean): Idea[] {
  const opening = state.progress.phase === 'tactics' || state.progress.phase === 'ambush';
  const legal = ({ fault }: { fault: string | null }): boolean => fault === null;
  const tactics = opening
    ? self.tactics.filter(legal).map(({ id, name }) => ({ what: `${name} tactic`, part: { tactic: id } }))
    : [];
  const strategies = self.strategies
    .filter(legal)
    .map(({ id, name }) => ({ what: `${name} strategy`, part: { strategy: id } }));
  const pairs = tactics.flatMap((tactic) =>
    strategies.map((strategy) => ({
      what: `${tactic.what}, ${strategy.what}`,
      part: { ...tactic.part, ...strategy.part },
    })),
  );
  const powers = self.powers.flatMap(({ id: key, name, choices }): Idea[] =>
    choices.length === 0
      ? [{ what: `Use ${name}`, part: { powers: [{ key }] } }]
      : choices.map((choice) => ({ what: `Use ${name}: ${entryName(choice)}`, part: { powers: [{ key, choice }] } })),
  );
  return [
    ...(paired && opening ? pairs : [...tactics, ...strategies]),
    ...powers,
    ...(opening
      ? [{ what: self.reserve ? 'Join the line' : 'Stand in reserve', part: { reserve: !self.reserve } }]
      : []),
  ];
}

/** Naming a target lifts a Hold, or it would change nothing. */
function attackIdeas(foes: UnitView[], holding: boolean, anyHold: boolean): Idea[] {
  const attacks = foes.map(({ index, name }) => ({
    what: `Attack ${name}`,
    part: { target: index, ...(anyHold && { hold: false }) },
  }));
  const hold = { what: 'Hold: make no attack', part: { hold: true } };
  return [...(foes.length > 1 || anyHold ? attacks : []), ...(holding ? [] : [hold])];
}

/** The orders that every unit of the side could take at once. */
function together(singly: OrdersAdvice[], units: number, who: string): OrdersAdvice[] {
  const alike = new Map<string, OrdersAdvice>();
  for (const { what, orders } of singly) {
    const key = JSON.stringify({ ...orders[0], unit: null });
    alike.set(key, { who, what, orders: [...(alike.get(key)?.orders ?? []), ...orders] });
  }
  return [...alike.values()].filter(({ orders }) => orders.length === units);
}
