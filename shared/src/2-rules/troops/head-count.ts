import { listed, plain } from '../../1-core/text/format';
import { SIZE_TABLE, SIZES, type Size } from './sizes';

/** The largest size that so many men fill. */
export function sizeFor(men: number): Size | undefined {
  return SIZES.findLast((size) => SIZE_TABLE[size].men <= men);
}

/** The units that so many men make, largest first, and those too few for any. */
export function formUp(men: number): { sizes: Size[]; leftOver: number } {
  const sizes: Size[] = [];
  let leftOver = men;
  for (let size = sizeFor(leftOver); size; size = sizeFor(leftOver)) {
    sizes.push(size);
    leftOver -= SIZE_TABLE[size].men;
  }
  return { sizes, leftOver };
}

export function sizesInWords(sizes: readonly Size[]): string {
  const inWords = (size: Size): string => `${plain(sizes.filter((each) => each === size).length)} of Size ${size}`;
  return listed([...new Set(sizes)].map(inWords));
}

export function menIn(units: readonly { size: Size }[]): number {
  return units.reduce((sum, { size }) => sum + SIZE_TABLE[size].men, 0);
}
