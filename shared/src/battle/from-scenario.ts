import type { z } from 'zod';
import type { BattleState } from '../engine/state';
import { bySide } from './naming';
import type { planInputSchema } from './planning';

/** An imagined battle as the input of `battle.plan`. Its units are throwaways, fought under the campaign's rules. */
export function planFromScenario({
  name,
  state,
}: {
  name?: string;
  state: BattleState;
}): z.input<typeof planInputSchema> {
  const { conditions, sides, units } = state.setup;
  return {
    name,
    conditions,
    sides: bySide((side) => ({
      ...sides[side],
      defense: sides[side].defense ?? null,
      throwaways: units.filter((unit) => unit.side === side),
    })),
  };
}
