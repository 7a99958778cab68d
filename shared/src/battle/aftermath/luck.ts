import { type Id, serialOf } from '../../campaign/ids';
import { CLOCK } from '../../campaign/settings';
import type { War } from '../../campaign/war';
import { type Dice, SeededDice } from '../../dice/dice';
import type { BegunBattle } from '../records';

const SEEDS = 2 ** 31 - 1;

export const ROLLED_STEPS = ['commander', 'morale', 'boon'] as const;
export type RolledStep = (typeof ROLLED_STEPS)[number];

/** One unit's dice. Each line has its own, so a roll that is made or left out never moves another. */
export type Luck = (step: RolledStep) => Dice;

/** Read from the campaign's dice without moving them. Two battles that end between two rolls still differ. */
export function aftermathSeed(war: War, battle: Id<'battle'>): number {
  return SeededDice.fromState(war.get<'clock'>(CLOCK).dice).roll(1, SEEDS) ^ serialOf(battle);
}

/** For each of a battle's units, in order. */
export function luckOf(war: War, battle: BegunBattle): Luck[] {
  const source = SeededDice.fromSeed(battle.aftermathSeed ?? aftermathSeed(war, battle.id));
  return battle.setup.units.map(() => {
    const seeds = { commander: source.roll(1, SEEDS), morale: source.roll(1, SEEDS), boon: source.roll(1, SEEDS) };
    return (step) => SeededDice.fromSeed(seeds[step]);
  });
}
