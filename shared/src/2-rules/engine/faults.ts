import { listed } from '../../1-core/text/format';
import type { EntryId } from '../../1-core/values/entry-ids';
import { entryName } from '../catalogue/names';
import type { Phase, Power, Strategy, Tactic } from '../model/entry';
import { PHASE_NAMES } from './clock';
import type { HeldPower } from './effect-lists';
import type { Fighter } from './fighter';

export const SURPRISED = 'It was ambushed, and can do nothing until round 2';
export const UNREADY = 'It was ambushed, and keeps the Standard tactic until round 2';

/** Why the rules do not allow the tactic, and what would; or null. */
export function tacticFault(self: Fighter, tactic: Tactic): string | null {
  if (!knows(self, tactic)) {
    const { name, proficiency } = tactic;
    if (proficiency) return `${name} needs a commander with the ${entryName(proficiency)} proficiency`;
    return `${name} is a tactic that it has not learned`;
  }
  if (tactic.needs && !isFitFor(self, tactic)) return `${tactic.name} needs ${tactic.needs.remedy}`;
  if (tactic.oncePerBattle && self.tally(tactic.id) > 0) return `${tactic.name} works only once a battle`;
  return forbidden(self, tactic);
}

export function knows(self: Fighter, tactic: Tactic): boolean {
  return tactic.common === true || self.rules.tactics.includes(tactic);
}

export function isFitFor(self: Fighter, { id, needs }: Tactic): boolean {
  return !needs || self.is[needs.trait] || self.rules.drilled.includes(id);
}

export function strategyFault(self: Fighter, strategy: Strategy): string | null {
  return forbidden(self, strategy);
}

/** Why the power cannot be used in this phase of the present round; or null. */
export function powerFault(
  self: Fighter,
  { id, name, power }: HeldPower,
  choice: EntryId,
  phase: Phase,
): string | null {
  if (!power.phases.includes(phase)) {
    const phases = listed(
      power.phases.map((each) => PHASE_NAMES[each]),
      'or',
    );
    return `${name} is declared in a ${phases} phase`;
  }
  if (isSpent(self, id, power)) return `${name} works only ${power.limit === 1 ? 'once' : 'twice'} a battle`;
  return power.fault?.(self, choice) ?? forbidden(self, power);
}

export function isSpent(self: Fighter, id: EntryId, { limit }: Power): boolean {
  return limit !== undefined && self.tally(id) >= limit;
}

export function forbidden(self: Fighter, order: Tactic | Strategy | Power): string | null {
  if (self.effects.forbids === null) return null;
  for (const { run } of self.effects.forbids) {
    const fault = run(self, order);
    if (fault) return fault;
  }
  return null;
}

/** Whether it has a place in this phase's fighting, whatever else may stop it. */
export function isPlaced(self: Fighter, phase: Phase): boolean {
  return whyNotPlaced(self, phase) === null;
}

/** Why it makes no attack in this phase, whatever its orders; or null. */
export function idleReason(self: Fighter, phase: Phase): string | null {
  const { state } = self;
  if (state.surprised) return 'Ambushed';
  const misplaced = whyNotPlaced(self, phase);
  if (misplaced !== null) return misplaced;
  if (state.afraid) return 'Afraid';
  if (state.stalled > 0) return 'Set back by a natural 1';
  if (state.raised === self.round) return 'Newly risen';
  return self.effects.idles === null ? null : self.effects.idles(self);
}

function whyNotPlaced(self: Fighter, phase: Phase): string | null {
  const { state, is } = self;
  if (phase === 'melee') return state.reserve ? 'In reserve' : null;
  if (is.ranged && state.reserve) return null;
  if (state.lingers > 0) return 'Beaten, and waiting for the Melee phase';
  if (!is.ranged) return 'No ranged attack';
  return self.round === 1 ? null : 'Only reserves shoot after round 1';
}
