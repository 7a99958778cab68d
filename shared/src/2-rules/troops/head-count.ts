import { listed, plain } from '../../1-core/text/format';
import type { RuleSet } from '../model/rule-set';
import type { Size } from '../model/sizes';
import { SIZE_TABLE } from './sizes';

/** The largest size that so many men fill. */
export function sizeFor({ sizes }: RuleSet, men: number): Size | undefined {
  return sizes.findLast((row) => row.men <= men)?.size;
}

/** The same, or the smallest size for too few to fill any. */
export function nearestSize(ruleSet: RuleSet, men: number): Size {
  return sizeFor(ruleSet, men) ?? ruleSet.sizes[0].size;
}

/** The units that so many men make, largest first, and those too few for any. */
export function formUp(ruleSet: RuleSet, men: number): { sizes: Size[]; leftOver: number } {
  const sizes: Size[] = [];
  let leftOver = men;
  for (let size = sizeFor(ruleSet, leftOver); size; size = sizeFor(ruleSet, leftOver)) {
    sizes.push(size);
    leftOver -= SIZE_TABLE[size].men;
  }
  return { sizes, leftOver };
}

export function sizesInWords(sizes: readonly Size[]): string {
  const ofSize = (size: Size): string => `${plain(sizes.filter((each) => each === size).length)} of Size ${size}`;
  return listed([...new Set(sizes)].map(ofSize));
}

export function menIn(units: readonly { size: Size }[]): number {
  return units.reduce((sum, { size }) => sum + SIZE_TABLE[size].men, 0);
}
