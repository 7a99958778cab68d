import type { Phase } from '../model/entry';
import { PHASES } from '../model/entry';

export const PHASE_NAMES: Record<Phase, string> = {
  ambush: 'Ambush',
  tactics: 'Tactics',
  ranged: 'Ranged',
  melee: 'Melee',
};

/** Sets the phases of a battle on one line, for modifiers that begin and end. */
export function tickOf(round: number, phase: Phase): number {
  return round * PHASES.length + (phase === 'melee' ? 3 : phase === 'ranged' ? 2 : PHASES.indexOf(phase));
}

export function whenIs(tick: number): { round: number; phase: Phase } {
  return { round: Math.floor(tick / PHASES.length), phase: PHASES[tick % PHASES.length] ?? 'melee' };
}
