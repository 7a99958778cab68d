import { STRATEGIES } from '../../entries/strategies';
import type { Occasion, Strategy } from '../../model/entry';
import { areParted, damageShare } from '../attack';
import { strategyFault } from '../faults';
import type { Field } from '../field';
import type { Fighter } from '../fighter';
import { bonusOf, expectedDamage, gapOf } from './estimate';
import { damageOverFaces, FACES } from './faces';

/** How many enemies a unit looks over, so that a large battle costs no more for each attack than a small one. */
const FRONTAGE = 4;
/** What an enemy is still worth attacking once friends are expected to have finished it. */
const ALREADY_DOOMED = 0.05;

const WITHIN_A_STEP = STRATEGIES.map((from) => STRATEGIES.filter(({ step }) => Math.abs(step - from.step) <= 1));

export function listTargets(field: Field, occasion: Occasion): void {
  field.sides[0].clearTargets();
  field.sides[1].clearTargets();
  for (let self = field.first; self !== null; self = self.next) {
    if ((self.state.reserve && occasion === 'melee') || self.state.lingers > 0) continue;
    expectLeft(self, self.state.hp);
    self.side.targets[self.side.exposed++] = self;
  }
}

/** Picks the unit's target unless it has been given one, and its strategy if that is left open. */
export function aim(self: Fighter, occasion: Occasion, strategyOpen: boolean): void {
  if (self.attacking && self.target === null) self.target = bestTarget(self, occasion);
  if (occasion !== 'melee' || !strategyOpen || self.is.mindless) return;
  const foe = self.target ?? self.enemy.targets[0];
  if (foe !== undefined && self.enemy.exposed > 0) self.nextStrategy = bestStrategy(self, foe);
}

/**
 * The enemy whose fighting strength this attack would cut the most. One that friends already aim at is worth far less:
 * attacks land together, so overkill is lost, and every enemy that is hurt may rout.
 */
function bestTarget(self: Fighter, occasion: Occasion): Fighter | null {
  const { targets, exposed } = self.enemy;
  const only = exposed === 1 ? targets[0] : undefined;
  if (only !== undefined) return areParted(self, only, occasion) ? null : only;
  let place = exposed > FRONTAGE ? frontageOf(self) % exposed : 0;
  let best: Fighter | null = null;
  let bestScore = -1;
  let bestDamage = 0;
  // It looks past its frontage only while it has found nobody that it can hurt.
  for (let looked = 0; looked < exposed && (looked < FRONTAGE || bestScore <= 0); looked++) {
    const foe = targets[place];
    place = place + 1 === exposed ? 0 : place + 1;
    if (foe === undefined) continue;
    const { hp } = foe.state;
    // Not even felling it outright would score as well.
    if (FACES * hp * foe.worth <= bestScore || areParted(self, foe, occasion)) continue;
    const damage = expectedDamage(self, foe, occasion, hp);
    const score = damage * foe.worth;
    if (score <= bestScore) continue;
    best = foe;
    bestScore = score;
    bestDamage = damage;
  }
  if (best !== null) expectLeft(best, best.hpExpected - (((bestDamage + FACES / 2) / FACES) | 0));
  return best;
}

/** Notes what a unit is expected to have left, and so what more damage to it is worth. */
function expectLeft(foe: Fighter, hpExpected: number): void {
  const { hp } = foe.state;
  const left = hpExpected === hp ? 1 : Math.max(0, hpExpected) / hp;
  foe.hpExpected = hpExpected;
  foe.worth = ((foe.wholeRating + 4) * Math.max(ALREADY_DOOMED, left * left)) / (hp + 2);
}

/** Where along the enemy's line it looks. Neighbours start from the same place, so that they can gang up. */
function frontageOf({ side, enemy }: Fighter): number {
  return (((side.aimed++ * enemy.exposed) / side.onField) >> 1) * 2;
}

/** The step that best trades damage dealt for damage taken, among those that need no check. */
function bestStrategy(self: Fighter, foe: Fighter): Strategy {
  const now = self.strategy;
  const shooting = self.state.reserve && self.is.ranged;
  const attacks = (self.attacking || shooting) && damageShare(self, foe, 'melee', null) > 0;
  const gap = gapOf(self, foe, 'melee') + now.om;
  const bonus = bonusOf(self, foe, 'melee') - now.damage;
  const foeGap = gapOf(foe, self, 'melee') - now.ac;
  const foeBonus = bonusOf(foe, self, 'melee');
  const usualDealt = damageOverFaces(self.field, gap, bonus, foe.state.hp);
  const usualTaken = damageOverFaces(self.field, foeGap, foeBonus, self.state.hp);
  const exposure = self.state.reserve ? 0.2 : Math.min(1.5, self.enemy.onField / self.side.onField);
  const caution = (exposure * usualDealt) / usualTaken;

  let best = now;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const strategy of self.state.strategy !== null ? (WITHIN_A_STEP[now.step + 2] ?? STRATEGIES) : STRATEGIES) {
    const dealt = attacks ? damageOverFaces(self.field, gap - strategy.om, bonus + strategy.damage, foe.state.hp) : 0;
    const score = dealt - caution * damageOverFaces(self.field, foeGap + strategy.ac, foeBonus, self.state.hp);
    if (score <= bestScore || (self.effects.forbids !== null && strategyFault(self, strategy) !== null)) continue;
    best = strategy;
    bestScore = score;
  }
  return best;
}
