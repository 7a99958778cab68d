import { refuse } from '../../1-core/values/result';
import { DISEASE, ENERGY_DRAIN } from '../catalogue/abilities/afflictions';
import { HEALING_POTIONS } from '../catalogue/resources';
import { stepSize, unitHdOf } from '../troops/sizes';
import { Field } from './field';
import type { Fighter } from './fighter';
import type { BattleResult, BattleState, FieldStatus } from './state';
import { NOBODY } from './vitals';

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
export interface UnitOutcome {
  status: FieldStatus;
  fate: Fate;
  /** As it left the field, before any floor. */
  hp: number;
  potionsDrunk: number;
  /** It was hit by Disease in this battle. */
  infected: boolean;
  /** It was hit by Energy Drain in this battle. */
  drained: boolean;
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

export function fateOf({ status, side, troops }: Fighter, { winner }: BattleResult): Fate {
  if (status === 'standing') return winner === side.index ? 'victorious' : 'held';
  if (status !== 'defeated') return status;
  if (winner === null ? side.onField === 0 : winner !== side.index) return 'destroyed';
  const size = stepSize(troops.size, -1);
  return size && unitHdOf({ size, hd: troops.hd }) > 0 ? 'regrouped' : 'disbanded';
}

export function potionsDrunkBy(self: Fighter): number {
  return self.tally(HEALING_POTIONS.name);
}

function unitOutcome(self: Fighter, result: BattleResult): UnitOutcome {
  return {
    status: self.status,
    fate: fateOf(self, result),
    hp: self.hp,
    potionsDrunk: potionsDrunkBy(self),
    infected: self.tally(DISEASE.name) > 0,
    drained: self.tally(ENERGY_DRAIN.name) > 0,
    enginesLost: self.outfit.engines - self.engines,
    leaderFell: self.outfit.leaderFell,
    defeatedBy: self.defeatedBy === NOBODY ? null : self.defeatedBy,
    spawnOf: self.troops.spawnOf ?? null,
  };
}
