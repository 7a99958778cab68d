import type { EffectLists } from './effect-lists';

/** A set of the steps of a Ranged or Melee phase, as one bit for each. Steps 4 and 7 are always played. */
export type Steps = number;

export const STEP = { harm: 1, beforeAttacks: 2, heals: 4, hitEffects: 8, defeats: 16, withdrawals: 32 } as const;

/** Those in which a unit's rules give it a part in every phase. */
export function stepsOfRules({ phaseStart, beforeAttacks, onHit, recover, phaseEnd, is }: EffectLists): Steps {
  return (
    (phaseStart ? STEP.harm : 0) |
    // Step 1 settles who is ready for step 2.
    (beforeAttacks ? STEP.harm | STEP.beforeAttacks : 0) |
    (is.withdrawing ? STEP.beforeAttacks | STEP.withdrawals : 0) |
    (onHit ? STEP.hitEffects | STEP.defeats : 0) |
    (recover ? STEP.defeats : 0) |
    (phaseEnd ? STEP.withdrawals : 0)
  );
}
