import type { BattleState } from '../engine/state';
import type { ForecastPlan } from '../forecast/forecaster';

/** A battle from where it stands, and who decides in it. */
export interface Matchup {
  state: BattleState;
  plan: ForecastPlan;
}

/**
 * Work that refines as it runs. It pauses often, with a way to ask for its answer so far, so that whoever runs it
 * can show progress or drop it.
 */
export type Study<Answer> = Generator<{ progress: number; answer(): Answer | null }, Answer>;

/** Trials between pauses: about the same work whatever the size of the battle. */
export function sliceFor({ state }: Matchup): number {
  return Math.ceil(600 / state.setup.units.length);
}
