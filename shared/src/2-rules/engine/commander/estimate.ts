import type { Occasion } from '../../model/entry';
import { damageShare } from '../attack';
import type { Fighter } from '../fighter';
import { acOf, damageBonusOf, omOf } from '../sums';
import { damageOverFaces } from './faces';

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
