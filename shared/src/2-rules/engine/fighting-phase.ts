import type { Occasion } from '../catalogue/entry';
import { areParted, attack, partedBy } from './attack';
import { changeStrategies, declare } from './declare';
import type { Field } from './field';
import type { Fighter } from './fighter';
import { withdrawChecks } from './morale';
import { routChecks } from './rout';
import { NOBODY, NOTHING } from './vitals';

/** A Ranged or a Melee phase, in its eight steps. */
export function playFighting(field: Field, phase: 'ranged' | 'melee'): void {
  declare(field, phase);
  if (phase === 'melee') changeStrategies(field);
  let eventful = false;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.pending.length > 0 && self.status === 'standing') sufferPending(self);
    if (self.status === 'standing') self.profile.phaseStart?.(self);
    self.ready = self.standing;
    if (!self.ready) self.attacking = false;
    eventful ||= isEventful(self);
  }
  if (eventful) prepare(field, phase);
  for (let self = field.first; self !== null; self = self.next) if (self.attacking) makeAttack(self, phase);
  const aftermath = landDamage(field);
  for (let self = field.first; self !== null; self = self.next) followThrough(self, phase);
  if (aftermath) judgeDefeats(field);
  if (field.rules.routChecks !== 'off') routChecks(field);
  if (field.rules.partingAttack) partingAttacks(field, phase);
  if (eventful) withdrawals(field);
}

/** Whether the unit has any part in steps 2, 3 and 8, which most phases can skip. */
function isEventful({ profile, powers }: Fighter): boolean {
  return profile.beforeAttacks !== null || profile.phaseEnd !== null || profile.is.withdrawing || powers.length > 0;
}

/** Step 1, before the field itself takes its toll. */
function sufferPending(self: Fighter): void {
  for (const { source, sides, by } of self.pending) {
    if (self.hp === 0) break;
    self.harm(self.roll(1, sides, source), source);
    if (self.hp === 0) self.hurtBy = by;
  }
  self.pending = NOTHING;
}

/** Steps 2 and 3. */
function prepare(field: Field, phase: Occasion): void {
  for (let self = field.first; self !== null; self = self.next) if (self.ready) self.profile.beforeAttacks?.(self);
  for (let self = field.first; self !== null; self = self.next) {
    if (phase !== 'melee' || !self.is.withdrawing || !self.standing) continue;
    self.retreat = withdrawChecks(self, 'withdraw');
    if (self.retreat === 'distant') self.note('Withdraw', 'falls back to bowshot for this phase');
  }
  for (let self = field.first; self !== null; self = self.next)
    if (self.powers.length > 0 && self.standing) takeHeals(self);
}

function takeHeals(self: Fighter): void {
  for (const { name, power } of self.powers) {
    if (!power.heal) continue;
    self.addTally(name);
    self.heal(power.heal(self), name);
  }
}

/** Step 4. */
function makeAttack(self: Fighter, phase: Occasion): void {
  const foe = self.target;
  if (foe === null || self.status !== 'standing') return;
  const occasion = occasionOf(self, foe, phase);
  if (occasion === null || !foe.standing) {
    if (self.field.events) self.note(partedBy(self, foe, phase) ?? 'Out of reach', 'loses its attack on {other}', foe);
    return;
  }
  attack(self, foe, occasion, false);
  self.attacked = true;
  self.lastTarget = foe.index;
  self.lastAttackRound = self.round;
}

/** The kind of attack that it makes, or null if it cannot reach. */
function occasionOf(self: Fighter, foe: Fighter, phase: Occasion): Occasion | null {
  const occasion = phase === 'melee' && atBowshot(self, foe) ? 'ranged' : phase;
  return (occasion === 'ranged' && !self.is.ranged) || areParted(self, foe, occasion) ? null : occasion;
}

/** Between a unit that has half withdrawn and its attackers, a Melee phase is a Ranged one. */
function atBowshot(self: Fighter, foe: Fighter): boolean {
  return foe.retreat === 'distant' || (self.retreat === 'distant' && foe.attacking && foe.target === self);
}

/** Returns whether step 6 has anything to do. */
function landDamage(field: Field): boolean {
  let aftermath = false;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.incoming > 0) {
      self.hp = Math.max(0, self.hp - self.incoming);
      self.hurt = true;
      self.incoming = 0;
    }
    aftermath ||= self.hp === 0 || self.profile.regenerates > 0;
  }
  return aftermath;
}

/** Step 5. */
function followThrough(self: Fighter, phase: Occasion): void {
  const foe = self.target;
  if (phase === 'melee') self.meleed = self.attacked && self.blow.occasion === 'melee' ? self.lastTarget : NOBODY;
  if (self.dealt === 0 || foe === null) return;
  if (foe.hp === 0) credit(self, foe);
  if (self.profile.onHit.length > 0) afflict(self, foe);
}

function afflict(self: Fighter, foe: Fighter): void {
  for (const { name, run } of self.profile.onHit) if (!foe.immuneTo(name)) run(self, foe, self.blow);
}

/** A defeat is put down to the heaviest blow. */
function credit(self: Fighter, foe: Fighter): void {
  if (foe.hurtBy === NOBODY || self.dealt > (self.field.fighters[foe.hurtBy]?.dealt ?? 0)) foe.hurtBy = self.index;
}

/** Step 6. Nobody regains anything until every defeat is judged. */
function judgeDefeats(field: Field): void {
  let regenerating = false;
  let fallen = false;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.status !== 'standing') continue;
    const regenerates = self.profile.regenerates > 0;
    regenerating ||= regenerates;
    if (self.hp > 0 || (regenerates && !self.enemy.members.some(isStanding))) continue;
    defeat(self);
    fallen = true;
  }
  if (fallen)
    for (let self = field.first; self !== null; self = self.next)
      if (self.profile.onKill.length > 0 && self.standing) claimKills(self);
  if (!regenerating) return;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.status === 'standing' && self.profile.regenerates > 0) self.heal(self.profile.regenerates, 'Regeneration');
  }
}

function isStanding({ standing }: Fighter): boolean {
  return standing;
}

function defeat(self: Fighter): void {
  self.defeatedBy = self.hurtBy;
  self.leave('defeated');
}

function claimKills(self: Fighter): void {
  for (const foe of self.enemy.members) {
    const felled = foe.hurtBy === self.index || (self.target === foe && self.dealt > 0);
    if (!felled || foe.status !== 'defeated' || foe.claimed) continue;
    for (const { name, run } of self.profile.onKill) foe.claimed ||= !foe.immuneTo(name) && run(self, foe);
  }
}

/** The house rule: one more attack by each enemy that targeted a unit which has just routed. */
function partingAttacks(field: Field, phase: Occasion): void {
  const { fighters, sides } = field;
  if (sides[0].routedThisPhase + sides[1].routedThisPhase === 0) return;
  const pursuers = fighters.filter(
    ({ standing, attacking, target }) => standing && attacking && target?.status === 'routed',
  );
  for (const self of pursuers) {
    self.dealt = 0;
    const foe = self.target;
    const occasion = foe && occasionOf(self, foe, phase);
    if (foe && occasion) attack(self, foe, occasion, true);
  }
  landDamage(field);
  for (const self of pursuers) if (self.dealt > 0 && self.target?.hp === 0) credit(self, self.target);
  for (let self = field.first; self !== null; self = self.next) {
    if (self.hp > 0 || (self.status !== 'routed' && self.status !== 'standing')) continue;
    const { regenerates } = self.profile;
    if (regenerates > 0 && !self.enemy.members.some(isStanding)) self.heal(regenerates, 'Regeneration');
    else defeat(self);
  }
}

/** Step 8. */
function withdrawals(field: Field): void {
  const { sides } = field;
  const contested = sides[0].onField > 0 && sides[1].onField > 0;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.status !== 'standing') continue;
    if (self.retreat === 'leaving') self.withdraw('it kept its order');
    if (!contested) continue;
    if (self.powers.length > 0)
      for (const { power, choice } of self.powers) if (self.standing) power.finish?.(self, choice);
    if (self.standing) self.profile.phaseEnd?.(self);
  }
}
