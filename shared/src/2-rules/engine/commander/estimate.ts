import type { Occasion } from '../../model/entry';
import { damageShare } from '../attack';
import type { Field } from '../field';
import type { Fighter } from '../fighter';
import { acOf, damageBonusOf, omOf } from '../sums';

/** Estimates of damage are summed over the faces of the d20, which keeps them whole numbers and so quick. */
export const FACES = 20;

/**
 * The damage of an attack, summed over every face, counting nothing past `cap`.
 * `gap` is AC less OM, and `bonus` is added to the margin of a hit.
 */
export function damageOverFaces({ onATwenty }: Field, gap: number, bonus: number, cap: number): number {
  const lowestMiss = Math.max(1, gap);
  const ordinary = lowestMiss < 19 ? sumUpTo(19 - gap + bonus, cap) - sumUpTo(lowestMiss - gap + bonus, cap) : 0;
  const critical = gap < 20 ? Math.min(cap, onATwenty * Math.max(1, 20 - gap + bonus)) : 1;
  return ordinary + critical;
}

/** The running total of the damage of hits worth up to `most`, each at least 1 and at most `cap`. */
function sumUpTo(most: number, cap: number): number {
  const last = Math.max(1, Math.min(most, cap));
  return ((last * (last + 1)) >> 1) + (most - last) * last;
}

export function gapOf(self: Fighter, foe: Fighter, occasion: Occasion): number {
  return acOf(foe, self, occasion, null) - omOf(self, foe, occasion, null);
}

/** Its damage bonus, with dice and late bonuses at about their worth. */
export function bonusOf(self: Fighter, foe: Fighter, occasion: Occasion): number {
  return damageBonusOf(self, foe, occasion, null) + self.effects.extraDamage;
}

/** What one attack can be expected to take from `hp`, summed over every face. */
export function expectedDamage(self: Fighter, foe: Fighter, occasion: Occasion, hp: number): number {
  const share = damageShare(self, foe, occasion, null);
  if (share === 0) return 0;
  const gap = gapOf(self, foe, occasion);
  const bonus = bonusOf(self, foe, occasion);
  return share === 1
    ? damageOverFaces(self.field, gap, bonus, hp)
    : Math.ceil(share * damageOverFaces(self.field, gap, bonus, Math.ceil(hp / share))) | 0;
}

/** The enemy that it is likeliest to meet: its last target, or else the first in the line. */
export function likelyFoe(self: Fighter): Fighter | null {
  const last = self.state.lastTarget < 0 ? undefined : self.field.fighters[self.state.lastTarget];
  if (last?.standing) return last;
  let reserve: Fighter | null = null;
  for (const foe of self.enemy.members) {
    if (foe.state.status !== 'standing') continue;
    if (!foe.state.reserve) return foe;
    reserve ??= foe;
  }
  return reserve;
}
