import { PHASES, type Phase } from '../catalogue/entry';

const PLACES: Record<Phase, number> = { ambush: 0, tactics: 1, ranged: 2, melee: 3 };

export const PHASE_NAMES: Record<Phase, string> = {
  ambush: 'Ambush',
  tactics: 'Tactics',
  ranged: 'Ranged',
  melee: 'Melee',
};

/** Sets the phases of a battle on one line, for modifiers that begin and end. */
export function tickOf(round: number, phase: Phase): number {
  return round * PHASES.length + (phase === 'melee' ? PLACES.melee : PLACES[phase]);
}

export function whenIs(tick: number): { round: number; phase: Phase } {
  return { round: Math.floor(tick / PHASES.length), phase: PHASES[tick % PHASES.length] ?? 'melee' };
}
