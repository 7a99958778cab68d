import type { BattleState } from '../engine/state';
import type { ForecastPlan } from './forecaster';

/** A battle that stands outside any campaign, and who plays it. */
export interface Scenario {
  name?: string;
  state: BattleState;
  plan: ForecastPlan;
}
