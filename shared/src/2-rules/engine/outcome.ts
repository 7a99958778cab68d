import { refuse } from '../../1-core/values/result';
import { type AfterEffects, afterEffectsOf } from '../catalogue/after-effects';
import type { FieldStatus } from '../model/fighter-state';
import { Field } from './field';
import type { Fighter } from './fighter';
import type { BattleResult, BattleState } from './state';

/** `held` is a unit still on the field after a draw. `disbanded` would have regrouped, but has no viable size left. */
export const FATES = [
  'victorious',
  'held',
  'withdrawn',
  'routed',
  'surrendered',
  'regrouped',
  'disbanded',
  'destroyed',
] as const;
export type Fate = (typeof FATES)[number];

/** All of one unit that outlasts the battle. */
export interface UnitOutcome extends AfterEffects {
  status: FieldStatus;
  fate: Fate;
  /** As it left the field, before any floor. */
  hp: number;
  enginesLost: number;
  leaderFell: boolean;
  defeatedBy: number | null;
  spawnOf: number | null;
}

interface Outcome extends BattleResult {
  rounds: number;
  units: UnitOutcome[];
}

export function outcomeOf(state: BattleState): Outcome {
  const result = state.progress.result ?? refuse('The battle is not over yet');
  const field = new Field(state);
  return { ...result, rounds: field.round, units: field.fighters.map((self) => unitOutcome(self, result)) };
}

export function fateOf({ state: { status }, side, rules, ruleSet }: Fighter, { winner }: BattleResult): Fate {
  if (status === 'standing') return winner === side.index ? 'victorious' : 'held';
  if (status !== 'defeated') return status;
  const held = winner === null ? side.onField > 0 : winner === side.index;
  if (!held || !ruleSet.aftermath.regroups) return 'destroyed';
  return rules.canShrink ? 'regrouped' : 'disbanded';
}

function unitOutcome(self: Fighter, result: BattleResult): UnitOutcome {
  return {
    status: self.state.status,
    fate: fateOf(self, result),
    hp: self.state.hp,
    ...afterEffectsOf(self),
    enginesLost: self.state.enginesLost,
    leaderFell: self.state.leaderFell,
    defeatedBy: self.defeatedBy ?? null,
    spawnOf: self.troops.spawnOf ?? null,
  };
}
