import { eachRecord, type Rewrite, serialOfOld } from '../rewrites';

/** Gives a battle that awaits its aftermath the seed of that aftermath's dice, from the campaign's as the battle ended. */
export const seedAftermaths: Rewrite = (steps) => {
  const seeds = new Map<string, number>();
  return eachRecord(['battle'], (battle, { after }) => {
    if (battle.status !== 'ended') return battle;
    const dice = (after.find('clock:0')?.dice ?? []) as number[];
    const aftermathSeed =
      seeds.get(battle.id) ?? dice.reduce((seed, word) => seed ^ word, serialOfOld(battle.id)) >>> 1;
    seeds.set(battle.id, aftermathSeed);
    return { ...battle, aftermathSeed };
  })(steps);
};
