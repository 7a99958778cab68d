import type { SizeRow } from '../model/sizes';

export const ARMY_SIZES = [
  'Fine',
  'Diminutive',
  'Tiny',
  'Small',
  'Medium',
  'Large',
  'Huge',
  'Gargantuan',
  'Colossal',
] as const;
export type ArmySize = (typeof ARMY_SIZES)[number];

function row(
  size: ArmySize,
  men: number,
  ratingModifier: number,
  multiplier: number,
  [economy, loyalty, stability]: [number, number, number],
): SizeRow {
  const loss = { economy, loyalty, stability };
  return { size, label: size, men, names: [], ratingModifier, musterPrice: 0, multiplier, loss };
}

export const SIZE_ROWS: Record<ArmySize, SizeRow> = {
  Fine: row('Fine', 1, -8, 1 / 8, [0, 0, 0]),
  Diminutive: row('Diminutive', 10, -6, 1 / 6, [0, 1, 0]),
  Tiny: row('Tiny', 25, -4, 1 / 4, [1, 1, 0]),
  Small: row('Small', 50, -2, 1 / 2, [1, 1, 1]),
  Medium: row('Medium', 100, 0, 1, [2, 2, 2]),
  Large: row('Large', 200, 2, 2, [3, 2, 2]),
  Huge: row('Huge', 500, 4, 4, [4, 2, 2]),
  Gargantuan: row('Gargantuan', 1000, 6, 10, [4, 2, 3]),
  Colossal: row('Colossal', 2000, 8, 20, [4, 3, 3]),
};
