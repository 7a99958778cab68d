const FRACTIONS = [1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2];
const HIGHEST_CR = 60;

/** Every CR that soldiers can have. */
export const LADDER: readonly number[] = [...FRACTIONS, ...Array.from({ length: HIGHEST_CR }, (_, below) => below + 1)];

/** A CR or an ACR as a count of steps up from ⅛. */
export function rungOf(rating: number): number {
  return rating < 1 ? FRACTIONS.indexOf(rating) : rating + FRACTIONS.length - 1;
}

/** It is 0 below the foot of the ladder. */
export function ratingAt(rung: number): number {
  return rung < FRACTIONS.length ? (FRACTIONS[rung] ?? 0) : rung - FRACTIONS.length + 1;
}

/** Reads `3`, `1/3`, `⅓` or `0.33`. Anything that is not on the ladder gives undefined. */
export function readRating(given: string | number): number | undefined {
  const [, over, under = '1'] = /^(\d*\.?\d+)(?:\s*[/⁄]\s*(\d+))?$/.exec(String(given).normalize('NFKC').trim()) ?? [];
  const value = Number(over) / Number(under);
  return LADDER.find((rating) => Math.abs(rating - value) < (rating < 1 ? 0.006 : Number.EPSILON));
}

/** As the books print it: `3` or `1/3`. */
export function writeRating(rating: number): string {
  return rating > 0 && rating < 1 ? `1/${Math.round(1 / rating)}` : String(rating);
}
