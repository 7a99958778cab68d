import type { Dice } from '../../1-core/dice/dice';
import { defined } from '../../1-core/values/defined';
import { refuse } from '../../1-core/values/result';
import { declare } from './declare';
import { Field } from './field';
import type { Fighter } from './fighter';
import type { BattleEvent, PhaseLog } from './log';
import { handOver } from './orders';
import { playOn, playPhase, stalemateIn } from './round';
import type { BattleState, Order, Plan } from './state';
import { decideTactics } from './tactics-phase';

export const SPANS = ['phase', 'round', 'end'] as const;
export type Span = (typeof SPANS)[number];

export interface Played {
  state: BattleState;
  logs: PhaseLog[];
}

/** Plays one phase, the rest of the round, or to the end. Only play to the end calls a stalemate by itself. */
export function play(state: BattleState, plan: Plan, dice: Dice, span: Span = 'phase'): Played {
  if (state.progress.result) refuse('The battle is over');
  const field = new Field(state, dice);
  handOver(field, plan);
  const logs: PhaseLog[] = [];
  do {
    const { round, phase } = field;
    const events: BattleEvent[] = [];
    field.events = events;
    const played = span === 'end' ? playOn(field) : playPhase(field);
    if (played || events.length > 0)
      logs.push({ round, phase, events, hp: field.fighters.map(({ state }) => state.hp) });
  } while (!field.result && (span === 'end' || (span === 'round' && field.round === state.progress.round)));
  return { state: field.store(), logs };
}

/** What the built-in commander would order for the next phase, for every unit on the field. */
export function suggestOrders(state: BattleState): Order[] {
  const field = new Field(state);
  const { phase } = field;
  if (field.result || phase === 'ambush') return [];
  handOver(field, { auto: 'all' });
  if (phase === 'tactics') decideTactics(field);
  else declare(field, phase);
  return field.fighters.filter((self) => self.standing && !self.state.surprised).map(orderOf);
}

/** Why the battle cannot end, if it cannot. */
export function stalemateOf(state: BattleState): string | null {
  return state.progress.result ? null : stalemateIn(new Field(state));
}

function orderOf(self: Fighter): Order {
  const order = { unit: self.index, target: self.target?.index };
  if (self.phase === 'tactics') {
    return defined({ ...order, tactic: (self.nextTactic ?? self.tactic).id, reserve: self.nextReserve });
  }
  const powers = self.powers.map(({ id: key, choice }) => (choice ? { key, choice } : { key }));
  return defined({
    ...order,
    strategy: self.phase === 'melee' ? (self.nextStrategy ?? self.strategy).id : undefined,
    powers: powers.length > 0 ? powers : undefined,
  });
}
