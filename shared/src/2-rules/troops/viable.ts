import { SIZES, type Size, unitHdOf } from './sizes';

/** Why these troops cannot take the field, and what would let them. */
export function whyNotViable({ size, hd }: { size: Size; hd: number }): string | null {
  if (unitHdOf({ size, hd }) > 0) return null;
  const least = SIZES.find((each) => unitHdOf({ size: each, hd }) > 0);
  return `Size ${size} is not viable at ${hd} HD, and cannot take the field. These soldiers need Size ${least} or larger.`;
}
