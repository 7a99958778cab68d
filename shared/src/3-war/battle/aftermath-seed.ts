import { SeededDice } from '../../1-core/dice/dice';
import { type Id, serialOf } from '../../1-core/values/ids';
import { CLOCK } from '../campaign/settings';
import type { War } from '../campaign/war';

export const SEEDS = 2 ** 31 - 1;

/** Read from the campaign's dice without moving them. Two battles that end between two rolls still differ. */
export function aftermathSeed(war: War, battle: Id<'battle'>): number {
  return SeededDice.fromState(war.get<'clock'>(CLOCK).dice).roll(1, SEEDS) ^ serialOf(battle);
}
