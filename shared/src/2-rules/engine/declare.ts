import type { Occasion, Strategy } from '../model/entry';
import { areParted } from './attack';
import { aim, listTargets } from './commander/aim';
import { weighSides } from './commander/outlook';
import type { HeldPower, Some } from './effect-lists';
import { forbidden, idleReason, isPlaced, isSpent, powerFault, strategyFault } from './faults';
import type { Field } from './field';
import { appended, type Fighter } from './fighter';
import { moraleCheck } from './morale';
import { type DeclaredPower, orderFor, type ResolvedOrder } from './orders';
import { STEP } from './steps';

/** Powers, then targets and strategies: all that is settled before a Ranged or Melee phase rolls anything. */
export function declare(field: Field, occasion: 'ranged' | 'melee'): void {
  for (let self = field.first; self !== null; self = self.next) {
    self.clearPhase();
    self.attacking = idleReason(self, occasion) === null;
  }
  if (field.commanded) decide(field, occasion);
  for (let self = field.first; self !== null; self = self.next) {
    if (self.state.surprised) continue;
    self.target ??= firstInReach(self, occasion);
    if (self.effects.engages !== null) self.effects.engages(self);
  }
}

/** What the GM's orders and the built-in commander have to say. */
function decide(field: Field, occasion: 'ranged' | 'melee'): void {
  let anyAuto = false;
  for (let self = field.first; self !== null; self = self.next) {
    if (!anyAuto && self.auto) {
      anyAuto = true;
      weighSides(field);
    }
    if (self.order !== null || advisedPowers(self, occasion) !== null) declarePowers(self, occasion);
  }
  if (anyAuto) listTargets(field, occasion);
  for (let self = field.first; self !== null; self = self.next) {
    if (self.state.surprised) continue;
    const order = orderFor(self);
    if (order !== null) obey(self, order, occasion);
    if (self.auto && self.state.lingers === 0) aim(self, occasion, order === null || order.strategy === null);
  }
}

function canUsePowers({ state, round }: Fighter): boolean {
  return !state.surprised && state.raised !== round && state.lingers === 0;
}

/** Carries out the strategies that were declared for a Melee phase. */
export function changeStrategies(field: Field): void {
  for (let self = field.first; self !== null; self = self.next) {
    if (self.nextStrategy !== null && self.nextStrategy !== self.strategy) changeStrategy(self, self.nextStrategy);
  }
}

export function isJump(self: Fighter, strategy: Strategy): boolean {
  return self.state.strategy !== null && Math.abs(strategy.step - self.strategy.step) > 1;
}

function firstInReach(self: Fighter, occasion: Occasion): Fighter | null {
  for (let foe = self.enemy.first; foe !== null; foe = foe.next) {
    if (foe.side === self.side || (occasion === 'melee' && foe.state.reserve) || foe.state.lingers > 0) continue;
    if (!areParted(self, foe, occasion)) return foe;
  }
  return self.enemy.lingering > 0 ? firstLingering(self, occasion) : null;
}

function firstLingering(self: Fighter, occasion: Occasion): Fighter | null {
  return (
    self.enemy.members.find((foe) => foe.state.lingers > 0 && foe.exposed && !areParted(self, foe, occasion)) ?? null
  );
}

export function declareOrderedPowers(self: Fighter, { powers, overruled }: ResolvedOrder): void {
  const { phase } = self;
  powers.forEach((use, place) => {
    const bit = 1 << place;
    if (self.powersTried & bit || !use.power.phases.includes(phase) || (use.phase ?? phase) !== phase) return;
    // What is declared in the Tactics phase lasts a round, so a standing order renews it.
    if (phase !== 'tactics') self.powersTried |= bit;
    const allowed = overruled || powerFault(self, use, use.choice, phase) === null;
    if (allowed && use.ally.standing && self.declared(use.id) === null) declarePower(self, use);
  });
}

function declarePowers(self: Fighter, occasion: Occasion): void {
  if (!canUsePowers(self)) return;
  const order = orderFor(self);
  if (order !== null) {
    self.holding = order.hold;
    if (order.hold) self.attacking = false;
    if (order.powers.length > 0) {
      declareOrderedPowers(self, order);
      // A power can end the tactic that kept it from attacking.
      const busy = order.hold || self.powers.some(({ power }) => power.forgoesAttack);
      self.attacking = !busy && idleReason(self, self.phase) === null;
    }
  }
  if (self.auto && !order?.powers.length) declareAdvisedPowers(self, occasion);
}

function advisedPowers({ effects }: Fighter, occasion: Occasion): Some<HeldPower> {
  return occasion === 'melee' ? effects.advisedInMelee : effects.advisedAtRange;
}

function declareAdvisedPowers(self: Fighter, occasion: Occasion): void {
  for (const { id, name, power } of advisedPowers(self, occasion) ?? []) {
    if (isSpent(self, id, power)) continue;
    const choice = power.advise?.(self, self.side.losing) ?? null;
    if (choice === null || power.fault?.(self, choice) || forbidden(self, power)) continue;
    declarePower(self, { id, name, power, choice, ally: self });
  }
}

function declarePower(self: Fighter, use: DeclaredPower): void {
  const { id, power, choice, ally } = use;
  self.powers = appended(self.powers, use);
  self.field.steps |= (power.heal ? STEP.heals : 0) | (power.finish ? STEP.withdrawals : 0);
  if (self.field.events) {
    const other = ally === self ? undefined : ally.index;
    self.field.log({ kind: 'power', unit: self.index, key: id, choice: choice || undefined, ally: other });
  }
  if (power.forgoesAttack) self.attacking = false;
  // A heal is spent at step 3, which a unit may not live to see.
  if (!power.heal && self.phase !== 'tactics') self.addTally(id);
  power.declare?.(self, choice, ally);
  // A new shape can cost it its ranged attack.
  self.attacking &&= isPlaced(self, self.phase);
}

function obey(self: Fighter, { target, strategy, overruled }: ResolvedOrder, occasion: Occasion): void {
  if (target?.exposed && (overruled || occasion !== 'melee' || !target.state.reserve)) self.target = target;
  if (occasion !== 'melee' || strategy === null || strategy === self.strategy) return;
  if (overruled || strategyFault(self, strategy) === null) self.nextStrategy = strategy;
}

function changeStrategy(self: Fighter, strategy: Strategy): void {
  const { field } = self;
  const reason = field.events ? `to jump to ${strategy.name}` : '';
  if (isJump(self, strategy) && !(self.standing && moraleCheck(self, { occasion: 'strategy', reason }))) return;
  self.strategy = strategy;
  self.state.strategy = strategy.id;
  if (field.events) field.log({ kind: 'orders', unit: self.index, strategy: strategy.id });
}
