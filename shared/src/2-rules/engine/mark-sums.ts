import type { Mark } from '../model/fighter-state';

/** What a unit's marks add to each figure of an attack; or null, if that depends on the enemy or the moment. */
export interface MarkSums {
  om: number | null;
  ac: number | null;
  damage: number | null;
}

const UNMARKED: MarkSums = { om: 0, ac: 0, damage: 0 };

export function sumMarks(marks: readonly Mark[]): MarkSums {
  if (marks.length === 0) return UNMARKED;
  let { om, ac, damage } = UNMARKED;
  for (const mark of marks) {
    if (mark.figure === undefined) continue;
    if (mark.figure === 'om') om = plus(om, mark);
    else if (mark.figure === 'ac') ac = plus(ac, mark);
    else if (mark.figure === 'damage') damage = plus(damage, mark);
  }
  return { om, ac, damage };
}

function plus(sum: number | null, { amount, set, against, occasion, from }: Mark): number | null {
  const always = !set && against === undefined && occasion === undefined && from === undefined;
  return sum !== null && always ? sum + amount : null;
}
