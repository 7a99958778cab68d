import type { Field } from '../field';

/** Estimates of damage are summed over the faces of the d20, which keeps them whole numbers and so quick. */
export const FACES = 20;

/** The table below has 64 rows for the worth of a hit, beginning this far below 0, and 64 columns for the cap. */
const BELOW_ZERO = 16;

/** `sumUpTo` with a natural 20 added 0, 1 or 2 times, since the commander asks for it hundreds of times in a trial. */
const TOTALS = Int16Array.from({ length: 3 << 12 }, (_, place) => {
  const [onATwenty, most, cap] = [place >> 12, ((place >> 6) & 63) - BELOW_ZERO, place & 63];
  return sumUpTo(most, cap) + twentyAfter(most, cap, onATwenty);
});

/**
 * The damage of an attack, summed over every face, counting nothing past `cap`.
 * `gap` is AC less OM, and `bonus` is added to the margin of a hit. All three are whole numbers.
 */
export function damageOverFaces(field: Field, gap: number, bonus: number, cap: number): number {
  const onNineteen = BELOW_ZERO + 19 - gap + bonus;
  const onLastMiss = BELOW_ZERO + bonus + (gap < 1 ? 1 - gap : 0);
  if (gap > 19 || (onNineteen | onLastMiss | cap) >> 6 !== 0) return sumOverFaces(field, gap, bonus, cap);
  const upToTwenty = TOTALS[(field.onATwenty << 12) | (onNineteen << 6) | cap] as number;
  return upToTwenty - (TOTALS[(onLastMiss << 6) | cap] as number);
}

/** The same without the table, for figures that lie outside it or have a fraction. */
export function sumOverFaces({ onATwenty }: Field, gap: number, bonus: number, cap: number): number {
  const lastMiss = Math.max(1, gap);
  const ordinary = lastMiss < 19 ? sumUpTo(19 - gap + bonus, cap) - sumUpTo(lastMiss - gap + bonus, cap) : 0;
  return ordinary + (gap < 20 ? twentyAfter(19 - gap + bonus, cap, onATwenty) : 1);
}

/** The running total of the damage of hits worth up to `most`, each at least 1 and at most `cap`. */
function sumUpTo(most: number, cap: number): number {
  const last = Math.max(1, Math.min(most, cap));
  return ((last * (last + 1)) >> 1) + (most - last) * last;
}

/** The damage of a natural 20, where a 19 is worth `most`. */
function twentyAfter(most: number, cap: number, onATwenty: number): number {
  return Math.min(cap, onATwenty * Math.max(1, most + 1));
}
