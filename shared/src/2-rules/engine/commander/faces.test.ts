import { expect, it } from 'vitest';
import { damageOverFaces, sumOverFaces } from './faces';

/** A 1 misses, a hit deals its margin and bonus but at least 1, and a 20 that would miss deals 1. */
function faceByFace(onATwenty, gap, bonus, cap) {
  let sum = gap < 20 ? Math.min(cap, onATwenty * Math.max(1, 20 - gap + bonus)) : 1;
  for (let face = 2; face < 20; face++) if (face > gap) sum += Math.min(cap, Math.max(1, face - gap + bonus));
  return sum;
}

it.each([1, 2])(
  'estimates what the faces add up to, in the table and past its edges, with a 20 times %i',
  (onATwenty) => {
    const wrong = [];
    for (let gap = -40; gap <= 25; gap++) {
      for (let bonus = -20; bonus <= 50; bonus++) {
        for (const cap of [1, 2, 9, 63, 64, 200]) {
          const found = [damageOverFaces, sumOverFaces].map((estimate) => estimate({ onATwenty }, gap, bonus, cap));
          if (found.some((sum) => sum !== faceByFace(onATwenty, gap, bonus, cap))) wrong.push({ gap, bonus, cap });
        }
      }
    }
    expect(wrong).toEqual([]);
  },
);
