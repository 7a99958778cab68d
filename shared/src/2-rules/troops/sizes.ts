export const SIZES = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'] as const;
export type Size = (typeof SIZES)[number];

interface SizeRow {
  men: number;
  names: readonly string[];
  /** Added to the soldiers' HD to give Unit HD. */
  hdModifier: number;
  musterPrice: number;
  /** Scales the price of resources. */
  multiplier: number;
  /** What the polity loses with a destroyed unit. */
  loss: { economy: number; loyalty: number; stability: number };
}

function row(
  men: number,
  names: string[],
  hdModifier: number,
  musterPrice: number,
  multiplier: number,
  [economy, loyalty, stability]: [number, number, number],
): SizeRow {
  return { men, names, hdModifier, musterPrice, multiplier, loss: { economy, loyalty, stability } };
}

export const SIZE_TABLE: Record<Size, SizeRow> = {
  I: row(10, ['Squad', 'Tent Group'], -2, 1, 1 / 8, [0, 0, 0]),
  II: row(50, ['Platoon'], -1, 4, 1 / 6, [0, 1, 0]),
  III: row(100, ['Century'], 0, 9, 1 / 4, [1, 1, 0]),
  IV: row(250, ['Company'], 1, 16, 1 / 2, [1, 1, 1]),
  V: row(500, ['Cohort'], 2, 25, 1, [2, 2, 2]),
  VI: row(1000, ['Battalion'], 4, 36, 2, [3, 2, 2]),
  VII: row(1500, [], 6, 49, 4, [4, 2, 2]),
  VIII: row(2000, [], 8, 64, 10, [4, 2, 3]),
  IX: row(2500, [], 10, 81, 20, [4, 3, 3]),
  X: row(5000, ['Legion'], 12, 100, 30, [4, 4, 4]),
};

/** The size so many steps larger or smaller, if there is one. */
export function stepSize(size: Size, steps: number): Size | undefined {
  return SIZES[SIZES.indexOf(size) + steps];
}

/** ½ where the sum is 0, and 0 for a unit that is not viable. */
export function unitHdOf({ size, hd }: { size: Size; hd: number }): number {
  const sum = hd + SIZE_TABLE[size].hdModifier;
  return sum === 0 ? 0.5 : Math.max(0, sum);
}

export function maxHpOf(troops: { size: Size; hd: number }): number {
  return 4 * unitHdOf(troops);
}
