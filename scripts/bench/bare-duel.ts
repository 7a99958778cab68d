/** The baseline: two cohorts (16 hp, OM +4, AC 14, no Morale) fight to the end, with the rules and dice inline. */
export function bareDuels(duels: number, seed: number): number {
  let state = seed | 1;
  let firstWins = 0;
  for (let duel = 0; duel < duels; duel++) {
    let first = 16;
    let second = 16;
    while (first > 0 && second > 0) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      const firstRoll = 1 + (((state >>> 8) * 20) >>> 24);
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      const secondRoll = 1 + (((state >>> 8) * 20) >>> 24);

      if (firstRoll === 1) first -= 9;
      else if (firstRoll === 20) second -= 20;
      else if (firstRoll > 10) second -= firstRoll - 10;
      if (secondRoll === 1) second -= 9;
      else if (secondRoll === 20) first -= 20;
      else if (secondRoll > 10) first -= secondRoll - 10;
    }
    if (first > 0) firstWins++;
  }
  return firstWins;
}
