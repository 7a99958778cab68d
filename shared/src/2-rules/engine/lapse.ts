import { defined } from '../../1-core/values/defined';
import { entryName } from '../catalogue/names';
import { PHASE_NAMES } from './clock';
import { Field } from './field';
import type { Fighter } from './fighter';
import type { EventOf } from './log';
import type { BattleState, Order, PowerUse } from './state';

export type Lapse = EventOf<'lapse'>;

/**
 * The orders without the parts that events have made impossible, and a note for each of those parts.
 * What is merely against the rules stays, since the GM can change it or overrule them.
 */
export function lapseOrders(state: BattleState, orders: readonly Order[]): { orders: Order[]; lapses: Lapse[] } {
  const lapses: Lapse[] = [];
  if (orders.length === 0 || state.progress.result) return { orders: [], lapses };
  const field = new Field(state);

  const left = orders.flatMap((order) => {
    const { unit, target, changeBy } = order;
    const self = field.fighters[unit];
    if (!self?.standing) return [];
    const lapsed = (what: string, why: string | null): boolean => {
      if (why) lapses.push({ kind: 'lapse', unit, text: `the order to ${what} lapses, because ${why}` });
      return why !== null;
    };
    const powers = order.powers?.filter((use) => !lapsed(`use ${entryName(use.key)}`, whyNotUsable(self, use)));
    return defined({
      ...order,
      target: lapsed('attack a chosen target', whyAbsent(field, target)) ? undefined : target,
      changeBy: lapsed('make a Battlefield Command check', whyNoCheck(self, changeBy)) ? undefined : changeBy,
      powers: powers?.length ? powers : undefined,
    });
  });
  return { orders: left.filter(ordersAnything), lapses };
}

function ordersAnything({ unit: _unit, overruled: _overruled, ...parts }: Order): boolean {
  return Object.keys(parts).length > 0;
}

/** Why a unit that an order names cannot be reached at all; or null. */
function whyAbsent(field: Field, unit: number | undefined): string | null {
  if (unit === undefined) return null;
  const other = field.fighters[unit];
  if (!other) return `the ${field.ruleSet.words.unit} that it named is no longer in the battle`;
  return other.exposed ? null : `${other.label} has left the field`;
}

function whyNoCheck(self: Fighter, changeBy: Order['changeBy']): string | null {
  return changeBy === 'command' && self.rules.command === null ? 'it has no commander who can make one' : null;
}

function whyNotUsable(self: Fighter, { key, ally, phase }: PowerUse): string | null {
  if (!self.effects.powers.some((held) => held.id === key)) return 'it no longer has that power';
  if (self.state.surprised) return 'it was ambushed';
  if (phase === 'ranged' && self.phase === 'melee') return `the ${PHASE_NAMES.ranged} phase has passed`;
  return whyAbsent(self.field, ally);
}
