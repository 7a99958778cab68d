import type { Occasion, Strategy } from '../../catalogue/entry';
import { STRATEGIES } from '../../catalogue/strategies';
import { areParted, damageShare } from '../attack';
import { strategyFault } from '../faults';
import type { Field } from '../field';
import type { Fighter } from '../fighter';
import { averageDamage, bonusOf, expectedDamage, gapOf } from './estimate';

/** How many enemies a unit looks over, so that a large battle costs no more for each attack than a small one. */
const FRONTAGE = 3;

/** About what one attack takes off a unit, where a closer figure is not worth working out. */
const USUAL_BLOW = 6;

const WITHIN_A_STEP = STRATEGIES.map((from) => STRATEGIES.filter(({ step }) => Math.abs(step - from.step) <= 1));

export function listTargets(field: Field, occasion: Occasion): void {
  field.sides[0].clearTargets();
  field.sides[1].clearTargets();
  for (let self = field.first; self !== null; self = self.next) {
    if (self.reserve && occasion === 'melee') continue;
    self.hpExpected = self.hp;
    self.side.targets[self.side.exposed++] = self;
  }
}

/** Picks the unit's target unless it has been given one, and its strategy if that is left open. */
export function aim(self: Fighter, occasion: Occasion, strategyOpen: boolean): void {
  if (self.attacking && self.target === null) self.target = bestTarget(self, occasion);
  if (occasion !== 'melee' || !strategyOpen || self.is.mindless) return;
  const foe = self.target ?? self.enemy.targets[0];
  if (foe && self.enemy.exposed > 0) self.nextStrategy = bestStrategy(self, foe);
}

/** The enemy whose fighting strength this attack would cut the most, allowing for what friends will do first. */
function bestTarget(self: Fighter, occasion: Occasion): Fighter | null {
  const { targets, exposed } = self.enemy;
  const first = exposed > FRONTAGE ? frontageOf(self) : 0;
  const engaged = exposed === 1 ? targets[0] : woundedTarget(self, occasion);
  if (engaged && !areParted(self, engaged, occasion)) {
    if (exposed > 1) engaged.hpExpected -= USUAL_BLOW;
    return engaged;
  }
  let best: Fighter | null = null;
  let bestScore = -1;
  let bestDamage = 0;
  // It looks past its frontage only while it has found nobody that it can hurt.
  for (let looked = 0; looked < exposed && (looked < FRONTAGE || bestScore <= 0); looked++) {
    const foe = targets[(first + looked) % exposed];
    if (!foe || areParted(self, foe, occasion)) continue;
    const hp = Math.max(1, foe.hpExpected);
    const damage = expectedDamage(self, foe, occasion, hp);
    const score = (damage / (hp + 2)) * (foe.baseOm + 4) * (foe.hpExpected > 0 ? 1 : 0.25);
    if (score <= bestScore) continue;
    best = foe;
    bestScore = score;
    bestDamage = damage;
  }
  if (best) best.hpExpected -= Math.round(bestDamage);
  return best;
}

/** The enemy that it has been fighting, if that is going well and friends will not finish it first. */
function woundedTarget(self: Fighter, occasion: Occasion): Fighter | null {
  const foe = self.lastTarget < 0 ? undefined : self.field.fighters[self.lastTarget];
  if (!foe?.standing || foe.hp === foe.maxHp || foe.hpExpected <= 0 || (foe.reserve && occasion === 'melee'))
    return null;
  return damageShare(self, foe, occasion, null) > 0 ? foe : null;
}

/** Where along the enemy's line it looks. Units go in pairs, so that they can gang up. */
function frontageOf({ side, enemy }: Fighter): number {
  const pair = side.aimed++ & ~1;
  return ((pair * enemy.exposed) / side.onField) | 0;
}

/** The step that best trades damage dealt for damage taken, among those that need no check. */
function bestStrategy(self: Fighter, foe: Fighter): Strategy {
  const now = self.strategy;
  const shooting = self.reserve && self.is.ranged;
  const attacks = (self.attacking || shooting) && damageShare(self, foe, 'melee', null) > 0;
  const gap = gapOf(self, foe, 'melee') + now.om;
  const bonus = bonusOf(self, foe, 'melee') - now.damage;
  const foeGap = gapOf(foe, self, 'melee') - now.ac;
  const foeBonus = bonusOf(foe, self, 'melee');
  const usualDealt = averageDamage(gap, bonus, foe.hp);
  const usualTaken = averageDamage(foeGap, foeBonus, self.hp);
  const exposure = self.reserve ? 0.2 : Math.min(1.5, self.enemy.onField / self.side.onField);
  const caution = (exposure * usualDealt) / usualTaken;

  let best = now;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const strategy of self.strategyChosen ? (WITHIN_A_STEP[now.step + 2] ?? STRATEGIES) : STRATEGIES) {
    const dealt = attacks ? averageDamage(gap - strategy.om, bonus + strategy.damage, foe.hp) : 0;
    const score = dealt - caution * averageDamage(foeGap + strategy.ac, foeBonus, self.hp);
    if (score <= bestScore || (self.profile.forbids.length > 0 && strategyFault(self, strategy) !== null)) continue;
    best = strategy;
    bestScore = score;
  }
  return best;
}
