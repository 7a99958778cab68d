import { attempt } from '../../1-core/values/result';
import type { Phase } from '../model/entry';
import { PHASES } from '../model/entry';
import { partedBy } from './attack';
import { declare } from './declare';
import { powerFault, SURPRISED, strategyFault, tacticFault } from './faults';
import { Field } from './field';
import type { Fighter } from './fighter';
import { giveOrder, type OrderedPower, type ResolvedOrder } from './orders';
import type { BattleState, Order } from './state';

export interface OrderFault {
  unit: number;
  part: 'tactic' | 'strategy' | 'target' | 'powers';
  /** Why not, and what would make it legal. It begins with the unit's name. */
  message: string;
  /** The engine cannot carry it out, so the GM cannot overrule it. */
  final: boolean;
}

type Finding = [part: OrderFault['part'], why: string | null, final?: boolean];

/** What is wrong with these orders, for the phases that are left of the round. */
export function orderFaults(state: BattleState, orders: readonly Order[]): OrderFault[] {
  const field = new Field(state);
  const faults: OrderFault[] = [];
  for (const order of orders) {
    const read = attempt(() => giveOrder(field, order));
    if (read.ok) continue;
    const part = (read.failure.kind === 'refused' && (read.failure.field as OrderFault['part'])) || 'target';
    faults.push({ unit: order.unit, part, message: `${read.failure.message}.`, final: true });
  }
  const ordered = field.fighters.filter(({ standing, order }) => standing && order);
  const report = (find: (self: Fighter, order: ResolvedOrder) => Finding[]): void => {
    for (const self of ordered) {
      for (const [part, why, final = false] of self.order ? find(self, self.order) : []) {
        if (why) faults.push({ unit: self.index, part, message: `${self.label}: ${why}.`, final });
      }
    }
  };

  report(beforeDeclaring);
  // Powers are declared first, and can bar a strategy or put a target out of reach.
  if (field.phase === 'ranged' || field.phase === 'melee') declare(field, field.phase);
  report(afterDeclaring);
  return faults;
}

/** Why it cannot attack this enemy in this phase; or null. */
export function targetFault(self: Fighter, foe: Fighter, phase: Phase): string | null {
  const name = foe.label;
  if (!foe.exposed) return `${name} is no longer on the field. Choose another target`;
  if (phase !== 'melee' && phase !== 'ranged') return null;
  if (phase === 'melee' && foe.state.reserve)
    return `${name} is in reserve, where only shots reach. Choose ${self.ruleSet.words['a unit']} in the line`;
  const rule = partedBy(self, foe, phase);
  return rule && `${rule.name} puts ${name} out of reach in this phase. Choose another target`;
}

function beforeDeclaring(self: Fighter, { tactic, changeBy, powers }: ResolvedOrder): Finding[] {
  const chooses = (self.phase === 'tactics' && !self.state.unready) || self.phase === 'ambush';
  const changes = chooses && tactic !== null && tactic !== self.tactic;
  if (self.state.surprised) return [['powers', powers.length > 0 ? SURPRISED : null, true]];
  const untrained = changes && self.state.tactic !== null && changeBy === 'command' && self.rules.command === null;
  return [
    ['tactic', changes ? tacticFault(self, tactic) : null],
    ['tactic', untrained ? 'No commander here has Battlefield Command. Use a Morale check' : null, true],
    ...powers.map((use): Finding => ['powers', orderedPowerFault(self, use)]),
  ];
}

function orderedPowerFault(self: Fighter, use: OrderedPower): string | null {
  const { power, choice, ally, phase } = use;
  if (!ally.standing) return `${ally.label} is no longer on the field. Choose another friend`;
  const ahead = PHASES.slice(PHASES.indexOf(self.phase));
  return powerFault(self, use, choice, phase ?? ahead.find((each) => power.phases.includes(each)) ?? self.phase);
}

function afterDeclaring(self: Fighter, { strategy, target }: ResolvedOrder): Finding[] {
  if (self.state.surprised) return [];
  const aimed = target !== null && self.attacking;
  return [
    ['strategy', strategy && strategy !== self.strategy ? strategyFault(self, strategy) : null],
    ['target', aimed ? targetFault(self, target, self.phase) : null, aimed && !target.exposed],
  ];
}
