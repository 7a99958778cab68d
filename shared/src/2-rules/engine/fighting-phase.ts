import { NOBODY } from '../model/fighter-state';
import { areParted, attack, partedBy } from './attack';
import { changeStrategies, declare } from './declare';
import type { Field } from './field';
import type { Fighter } from './fighter';
import { withdrawChecks } from './morale';
import { routChecks } from './rout';
import { STEP } from './steps';

type FightingPhase = 'ranged' | 'melee';

/** A Ranged or a Melee phase: its declarations, and then each of its eight steps in which anybody has a part. */
export function playFighting(field: Field, phase: FightingPhase): void {
  if (!field.declared) declare(field, phase);
  field.declared = false;
  if (phase === 'melee' && field.commanded) changeStrategies(field);

  const { harm, beforeAttacks, heals, hitEffects, defeats, withdrawals } = STEP;
  if (field.steps & harm || field.changed) sufferPendingHarm(field);
  if (field.steps & beforeAttacks) actBeforeAttacks(field, phase);
  if (field.steps & heals) takeHeals(field);
  const anyAtZero = exchangeAttacks(field, phase);
  if (field.steps & hitEffects || anyAtZero) applyHitEffects(field);
  if (field.steps & defeats || anyAtZero) judgeDefeats(field);
  checkForRouts(field);
  if (field.steps & withdrawals) withdraw(field);
}

/** Step 1. A unit that this leaves at 0 does nothing more in the phase. */
function sufferPendingHarm(field: Field): void {
  for (let self = field.first; self !== null; self = self.next) {
    if (self.state.status === 'standing') {
      if (self.state.pending.length > 0) rollPendingHarm(self);
      self.effects.phaseStart?.(self);
    }
    self.ready = self.standing;
    if (!self.ready && !makesItsLastStand(self)) self.attacking = false;
  }
}

/** Step 2. */
function actBeforeAttacks(field: Field, phase: FightingPhase): void {
  for (let self = field.first; self !== null; self = self.next)
    if (self.effects.beforeAttacks !== null && self.ready) self.effects.beforeAttacks(self);
  if (phase !== 'melee') return;
  for (let self = field.first; self !== null; self = self.next) {
    if (!self.is.withdrawing || !self.standing) continue;
    self.retreat = withdrawChecks(self, 'withdraw');
    if (self.retreat === 'distant') self.note(self.tactic.id, 'falls back to bowshot for this phase');
  }
}

/** Step 3. */
function takeHeals(field: Field): void {
  for (let self = field.first; self !== null; self = self.next) {
    if (self.powers.length === 0) continue;
    for (const { id, power } of self.powers) {
      if (!power.heal || !self.standing) continue;
      self.addTally(id);
      self.heal(power.heal(self), id);
    }
  }
}

/** Step 4. Every attack is worked out before any damage lands. Returns whether any unit is then at 0 hp. */
function exchangeAttacks(field: Field, phase: FightingPhase): boolean {
  for (let self = field.first; self !== null; self = self.next) if (self.attacking) makeAttack(self, phase);
  let anyAtZero = false;
  for (let self = field.first; self !== null; self = self.next) {
    takeDamage(self);
    if (phase === 'melee') self.state.meleed = self.meleeing;
    if (self.state.hp === 0) anyAtZero = true;
  }
  return anyAtZero;
}

/** Step 5. */
function applyHitEffects(field: Field): void {
  for (let self = field.first; self !== null; self = self.next) {
    const foe = self.target;
    if (self.dealt === 0 || foe === null) continue;
    if (foe.state.hp === 0) creditDefeat(self, foe);
    if (self.effects.onHit !== null) afflict(self, foe);
  }
}

/** Step 6. Nobody regains anything until every defeat is judged. */
function judgeDefeats(field: Field): void {
  let anyFell = false;
  let anyRecovers = false;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.effects.recover !== null) anyRecovers = true;
    if (self.state.hp > 0 || !canFall(self) || !isBeaten(self)) continue;
    defeat(self);
    anyFell = true;
  }
  if (anyFell) claimAllKills(field);
  if (anyRecovers) recoverAll(field);
}

function claimAllKills(field: Field): void {
  for (let self = field.first; self !== null; self = self.next) {
    if (self.effects.onKill !== null && self.standing) claimKills(self);
  }
}

function recoverAll(field: Field): void {
  for (let self = field.first; self !== null; self = self.next) {
    if (self.effects.recover !== null && self.state.status === 'standing') self.effects.recover(self);
  }
}

/** Step 7. */
function checkForRouts(field: Field): void {
  if (field.rules.routChecks !== 'off') routChecks(field);
  if (field.changed) partingAttacks(field);
}

/** Step 8. */
function withdraw(field: Field): void {
  const contested = field.sides[0].onField > 0 && field.sides[1].onField > 0;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.state.status !== 'standing') continue;
    if (self.retreat === 'leaving') self.withdraw('it kept its order');
    if (!contested) continue;
    if (self.powers.length > 0) finishPowers(self);
    if (self.standing) self.effects.phaseEnd?.(self);
  }
}

function rollPendingHarm(self: Fighter): void {
  const { state } = self;
  for (const { source, sides, by } of state.pending) {
    if (state.hp === 0) break;
    let damage = self.roll(1, sides, source);
    for (const { run } of self.effects.softens) damage = run(damage, source);
    if (damage > 0) self.harm(damage, source);
    if (state.hp === 0) self.hurtBy = by;
  }
  state.pending = [];
}

function makeAttack(self: Fighter, phase: FightingPhase): void {
  const foe = self.target;
  if (foe === null || (self.state.status !== 'standing' && !makesItsLastStand(self))) return;
  const occasion = occasionOf(self, foe, phase);
  if (occasion === null || !foe.exposed) {
    if (self.field.events) noteLostAttack(self, foe, phase);
    return;
  }
  attack(self, foe, occasion, false);
  if (occasion === 'melee') self.meleeing = foe.index;
  self.state.lastTarget = foe.index;
  self.state.lastAttackRound = self.round;
}

/** One that is beaten early in a Melee phase waits for the next. */
function makesItsLastStand({ state, field }: Fighter): boolean {
  return state.lingers > 0 && state.lingers < field.tick;
}

function noteLostAttack(self: Fighter, foe: Fighter, phase: FightingPhase): void {
  self.note(partedBy(self, foe, phase)?.id, 'loses its attack on {other}', foe);
}

/** The kind of attack that it makes, or null if it cannot reach. */
function occasionOf(self: Fighter, foe: Fighter, phase: FightingPhase): FightingPhase | null {
  if (phase === 'melee' && !atBowshot(self, foe)) return areParted(self, foe, 'melee') ? null : 'melee';
  return self.is.ranged && !areParted(self, foe, 'ranged') ? 'ranged' : null;
}

/** Between a unit that has half withdrawn and its attackers, a Melee phase is a Ranged one. */
function atBowshot(self: Fighter, foe: Fighter): boolean {
  return foe.retreat === 'distant' || (self.retreat === 'distant' && foe.attacking && foe.target === self);
}

function takeDamage(self: Fighter): void {
  self.state.hp = Math.max(0, self.state.hp - self.incoming);
  self.incoming = 0;
}

function landDamage(field: Field): void {
  for (let self = field.first; self !== null; self = self.next) takeDamage(self);
}

function afflict(self: Fighter, foe: Fighter): void {
  for (const { id, run } of self.effects.onHit ?? []) if (!foe.immuneTo(id)) run(self, foe, self.blow);
}

function finishPowers(self: Fighter): void {
  for (const { power, choice } of self.powers) if (self.standing) power.finish?.(self, choice);
}

/** A defeat is put down to the heaviest blow. */
function creditDefeat(self: Fighter, foe: Fighter): void {
  if (foe.hurtBy === NOBODY || self.dealt > (self.field.fighters[foe.hurtBy]?.dealt ?? 0)) foe.hurtBy = self.index;
}

/** A routed unit is still within reach as it flees, or while it lingers. */
function canFall({ state: { status } }: Fighter): boolean {
  return status === 'standing' || status === 'routed';
}

function isBeaten(self: Fighter): boolean {
  return !self.effects.clingsOn?.(self);
}

function defeat(self: Fighter): void {
  self.state.defeatedBy = self.hurtBy;
  self.leave('defeated');
}

function claimKills(self: Fighter): void {
  for (const foe of self.enemy.members) {
    const felled = foe.hurtBy === self.index || (self.target === foe && self.dealt > 0);
    if (!felled || foe.state.status !== 'defeated' || foe.claimed) continue;
    for (const { id, run } of self.effects.onKill ?? []) foe.claimed ||= !foe.immuneTo(id) && run(self, foe);
  }
}

/** Those who have just routed are attacked once more, for damage and nothing else. */
export function partingAttacks(field: Field): void {
  const { sides, rules } = field;
  if (!rules.partingAttack || sides[0].routedThisPhase + sides[1].routedThisPhase === 0) return;
  if (field.ruleSet.battle.partingAttackers === 'every enemy') {
    for (let foe = field.first; foe !== null; foe = foe.next) if (foe.fleeing) attackFromAllSides(foe);
  } else {
    attackThoseTargeted(field);
  }
  for (let self = field.first; self !== null; self = self.next) {
    if (self.state.hp > 0 || !canFall(self)) continue;
    if (isBeaten(self)) defeat(self);
    else self.effects.recover?.(self);
  }
}

function attackFromAllSides(foe: Fighter): void {
  const { field } = foe;
  let heaviest = 0;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.side === foe.side || !self.standing) continue;
    self.dealt = 0;
    attack(self, foe, self.is.ranged && (field.phase === 'ranged' || self.state.reserve) ? 'ranged' : 'melee', true);
    if (self.dealt <= heaviest) continue;
    heaviest = self.dealt;
    foe.hurtBy = self.index;
  }
  landDamage(field);
}

function attackThoseTargeted(field: Field): void {
  const { phase } = field;
  if (phase !== 'ranged' && phase !== 'melee') return;
  const pursuers = field.fighters.filter(({ standing, attacking, target }) => standing && attacking && target?.fleeing);
  for (const self of pursuers) {
    self.dealt = 0;
    const foe = self.target;
    const occasion = foe && occasionOf(self, foe, phase);
    if (foe && occasion) attack(self, foe, occasion, true);
  }
  landDamage(field);
  for (const self of pursuers) if (self.dealt > 0 && self.target?.state.hp === 0) creditDefeat(self, self.target);
}
