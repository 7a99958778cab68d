import type { EntryId } from '../../1-core/values/entry-ids';
import { refuse } from '../../1-core/values/result';
import { entryName } from '../catalogue/names';
import { STRATEGIES } from '../entries/strategies';
import type { Strategy, Tactic } from '../model/entry';
import { entryOf, findEntry } from '../model/lookup';
import type { HeldPower } from './effect-lists';
import type { Field } from './field';
import type { Fighter } from './fighter';
import type { Order, Plan, PowerUse } from './state';

export interface DeclaredPower extends HeldPower {
  choice: EntryId;
  ally: Fighter;
}

export interface OrderedPower extends DeclaredPower {
  phase: PowerUse['phase'];
}

/** An order with its ids looked up. */
export interface ResolvedOrder {
  tactic: Tactic | null;
  changeBy: Order['changeBy'];
  reserve: boolean | null;
  strategy: Strategy | null;
  target: Fighter | null;
  hold: boolean;
  powers: readonly OrderedPower[];
  overruled: boolean;
}

/** Says who decides for each unit. It refuses an order that names what is not there. */
export function handOver(field: Field, { orders = [], auto = [] }: Plan): void {
  const automatic = new Set(auto === 'all' ? field.fighters.keys() : auto);
  for (const fighter of field.fighters) fighter.auto = automatic.has(fighter.index);
  if (automatic.size > 0) field.commanded = true;
  for (const order of orders) giveOrder(field, order);
}

export function giveOrder(field: Field, order: Order): void {
  const self = fighterAt(field, order.unit);
  self.order = lookUp(self, order);
  field.commanded = true;
}

/** The order that binds the unit now. The built-in commander takes over from one after the round it was given for. */
export function orderFor(self: Fighter): ResolvedOrder | null {
  return self.order !== null && self.auto && self.round > self.field.start.progress.round ? null : self.order;
}

export function fighterAt(field: Field, index: number): Fighter {
  return field.fighters[index] ?? refuse(`That ${field.ruleSet.words.unit} is not in this battle`);
}

function lookUp(self: Fighter, order: Order): ResolvedOrder {
  const target = order.target === undefined ? null : fighterAt(self.field, order.target);
  if (target?.side === self.side) refuse(`${self.label} cannot attack its own side. Choose an enemy`, 'target');
  return {
    tactic:
      order.tactic === undefined ? null : entryOf(self.ruleSet.catalogue.tactics, order.tactic, 'a tactic', 'tactic'),
    changeBy: order.changeBy,
    reserve: order.reserve ?? null,
    strategy: order.strategy === undefined ? null : entryOf(STRATEGIES, order.strategy, 'a strategy', 'strategy'),
    target,
    hold: order.hold ?? false,
    powers: order.powers?.map((use) => lookUpPower(self, use)) ?? [],
    overruled: order.overruled ?? false,
  };
}

function lookUpPower(self: Fighter, use: PowerUse): OrderedPower {
  const held = self.effects.powers.find(({ id }) => id === use.key);
  const { id, name, power } = held ?? refuse(`${self.label} does not have ${entryName(use.key)}`, 'powers');
  const choice = use.choice ?? power.choices?.[0]?.id ?? '';
  if (power.choices && !findEntry(power.choices, choice)) {
    refuse(`For ${name}, choose one of: ${power.choices.map((each) => each.name).join(', ')}`, 'powers');
  }
  const ally = use.ally === undefined ? self : fighterAt(self.field, use.ally);
  if (ally.side !== self.side) refuse(`${self.label} cannot give ${name} to an enemy. Choose a friend`, 'powers');
  return { id, name, power, choice, ally, phase: use.phase };
}
