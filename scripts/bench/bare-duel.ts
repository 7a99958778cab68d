import { TrialDice } from '@warledger/shared/2-rules/forecast/trial-dice';

const HP = 16;
const OM = 4;
const AC = 14;

/** The baseline: two like cohorts fight to the end with no Morale, on a forecast's dice, with the rules inline. */
export function bareDuels(duels: number, seed: number): number {
  const dice = new TrialDice(seed);
  let firstWins = 0;
  for (let duel = 0; duel < duels; duel++) {
    let first = HP;
    let second = HP;
    while (first > 0 && second > 0) {
      const firstRoll = dice.roll(1, 20);
      const firstMargin = firstRoll + OM - AC;
      if (firstRoll === 1) first += firstMargin;
      else if (firstMargin > 0) second -= firstRoll === 20 ? 2 * firstMargin : firstMargin;

      const secondRoll = dice.roll(1, 20);
      const secondMargin = secondRoll + OM - AC;
      if (secondRoll === 1) second += secondMargin;
      else if (secondMargin > 0) first -= secondRoll === 20 ? 2 * secondMargin : secondMargin;
    }
    if (first > 0) firstWins++;
  }
  return firstWins;
}
