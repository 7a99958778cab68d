import type { SizeRow } from '../model/sizes';

export const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'] as const;
export type Numeral = (typeof NUMERALS)[number];

function row(
  size: Numeral,
  men: number,
  names: string[],
  ratingModifier: number,
  musterPrice: number,
  multiplier: number,
  [economy, loyalty, stability]: [number, number, number],
): SizeRow {
  const loss = { economy, loyalty, stability };
  return { size, label: `Size ${size}`, men, names, ratingModifier, musterPrice, multiplier, loss };
}

export const SIZE_ROWS: Record<Numeral, SizeRow> = {
  I: row('I', 10, ['Squad', 'Tent Group'], -2, 1, 1 / 8, [0, 0, 0]),
  II: row('II', 50, ['Platoon'], -1, 4, 1 / 6, [0, 1, 0]),
  III: row('III', 100, ['Century'], 0, 9, 1 / 4, [1, 1, 0]),
  IV: row('IV', 250, ['Company'], 1, 16, 1 / 2, [1, 1, 1]),
  V: row('V', 500, ['Cohort'], 2, 25, 1, [2, 2, 2]),
  VI: row('VI', 1000, ['Battalion'], 4, 36, 2, [3, 2, 2]),
  VII: row('VII', 1500, [], 6, 49, 4, [4, 2, 2]),
  VIII: row('VIII', 2000, [], 8, 64, 10, [4, 2, 3]),
  IX: row('IX', 2500, [], 10, 81, 20, [4, 3, 3]),
  X: row('X', 5000, ['Legion'], 12, 100, 30, [4, 4, 4]),
};
