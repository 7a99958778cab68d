import { STANDARD_TACTIC } from '../../entries/tactics';
import type { Tactic } from '../../model/entry';
import { forbidden, isFitFor } from '../faults';
import type { Fighter } from '../fighter';
import { bonusOf, gapOf, likelyFoe } from './estimate';
import { damageOverFaces, sumOverFaces } from './faces';

/** A change must be this much better to be worth a check. */
const WORTH_A_CHECK = 1.05;

/** Picks the unit's tactic and its place for the round. */
export function planRound(self: Fighter): void {
  if (self.round > 1) self.nextReserve = self.is.ranged && isBetterAtRange(self);
  const retreat = self.side.losing && self.round > 1 ? retreatOf(self) : undefined;
  if (retreat) {
    self.nextTactic = retreat;
  } else if (self.state.tactic === null) {
    self.nextTactic = bestTactic(self, 1);
  } else if (!self.state.afraid && !self.side.losing && wantsChange(self)) {
    self.nextTactic = bestTactic(self, WORTH_A_CHECK);
  }
}

function retreatOf(self: Fighter): Tactic | undefined {
  return self.ruleSet.catalogue.tactics.find((tactic) => tactic.retreats && forbidden(self, tactic) === null);
}

function wantsChange(self: Fighter): boolean {
  const { tactic } = self;
  return tactic !== STANDARD_TACTIC && (tactic.retreats === true || tactic.stale?.(self) === true);
}

/** Shooters fall back behind friends that cannot shoot, unless the weather spoils their aim. */
function isBetterAtRange(self: Fighter): boolean {
  const foe = likelyFoe(self);
  if (!foe) return false;
  for (const friend of self.side.members) {
    if (friend.state.status === 'standing' && !friend.is.ranged)
      return gapOf(self, foe, 'ranged') <= gapOf(self, foe, 'melee');
  }
  return false;
}

function bestTactic(self: Fighter, margin: number): Tactic {
  const foe = likelyFoe(self);
  const present = self.tactic;
  const known = self.rules.tactics;
  if (!foe || known.length === 0) return STANDARD_TACTIC;
  let best = present.retreats ? STANDARD_TACTIC : present;
  let bestScore = margin * scoreOf(self, foe, best);
  for (const tactic of known) {
    if (tactic.oncePerBattle || tactic.stale?.(self) || !isFitFor(self, tactic) || forbidden(self, tactic)) continue;
    const score = scoreOf(self, foe, tactic);
    if (score <= bestScore) continue;
    best = tactic;
    bestScore = score;
  }
  self.adopt(present);
  return best;
}

/** Damage dealt over damage taken with this tactic. It leaves the tactic adopted. */
function scoreOf(self: Fighter, foe: Fighter, tactic: Tactic): number {
  self.adopt(tactic);
  const gap = gapOf(self, foe, 'melee') - (tactic.worth?.(self) ?? 0);
  const dealt = sumOverFaces(self.field, gap, bonusOf(self, foe, 'melee'), foe.state.hp);
  const wounds = self.ruleSet.battle.naturalOne === 'wounds';
  const fumbled = wounds ? Math.min(self.state.hp, Math.max(0, gap - 1)) : 0;
  return (
    dealt /
    (damageOverFaces(self.field, gapOf(foe, self, 'melee'), bonusOf(foe, self, 'melee'), self.state.hp) + fumbled)
  );
}
