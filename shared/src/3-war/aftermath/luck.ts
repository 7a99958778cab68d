import { type Dice, SeededDice } from '../../1-core/dice/dice';
import { refuse } from '../../1-core/values/result';
import { SEEDS } from '../battle/aftermath-seed';
import type { BegunBattle } from '../battle/records';

export const ROLLED_STEPS = ['commander', 'morale', 'boon'] as const;
export type RolledStep = (typeof ROLLED_STEPS)[number];

/** One unit's dice. Each line has its own, so a roll that is made or left out never moves another. */
export type Luck = (step: RolledStep) => Dice;

/** For each of a battle's units, in order. */
export function luckOf(battle: BegunBattle): Luck[] {
  const source = SeededDice.fromSeed(battle.aftermathSeed ?? refuse(`${battle.name} has not ended`));
  return battle.setup.units.map(() => {
    const seeds = { commander: source.roll(1, SEEDS), morale: source.roll(1, SEEDS), boon: source.roll(1, SEEDS) };
    return (step) => SeededDice.fromSeed(seeds[step]);
  });
}
