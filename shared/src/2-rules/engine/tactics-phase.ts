import type { Tactic } from '../model/entry';
import { NOBODY } from '../model/fighter-state';
import { weighSides } from './commander/outlook';
import { planRound } from './commander/plan-round';
import { declareOrderedPowers } from './declare';
import { tacticFault } from './faults';
import type { Field } from './field';
import type { Fighter } from './fighter';
import { partingAttacks } from './fighting-phase';
import { commandChance, commandCheck, moraleChance, moraleCheck } from './morale';
import { orderFor, type ResolvedOrder } from './orders';

/** Every unit decides before any change takes effect, so that nobody answers an order just given. */
export function decideTactics(field: Field): void {
  let weighed = false;
  for (let self = field.first; self !== null; self = self.next) {
    self.nextTactic = null;
    self.nextReserve = self.state.reserve;
    self.target = null;
    if (self.state.surprised || self.state.lingers > 0) continue;
    if (self.auto) {
      if (!weighed) weighSides(field);
      weighed = true;
      planRound(self);
    }
    const order = orderFor(self);
    if (order !== null) obey(self, order);
    if (self.state.unready) self.nextTactic = null;
  }
}

export function playTactics(field: Field): void {
  decideTactics(field);
  for (let self = field.first; self !== null; self = self.next) {
    if (self.state.surprised || self.state.lingers > 0) continue;
    if (self.nextTactic !== null && self.nextTactic !== self.tactic) changeTactic(self, self.nextTactic);
    // One that was caught unready has yet to make its first choice, which is free.
    if (!self.state.unready) self.state.tactic ??= self.tactic.id;
    if (self.nextReserve !== self.state.reserve && self.standing) move(self, self.nextReserve);
    const order = orderFor(self);
    if (order === null || order.powers.length === 0 || !self.standing) continue;
    self.dropPowers();
    declareOrderedPowers(self, order);
  }
  if (field.changed) partingAttacks(field);
}

export function anyoneDecides(field: Field): boolean {
  if (field.commanded) return true;
  for (let self = field.first; self !== null; self = self.next) if (self.state.tactic === null) return true;
  return false;
}

export function move(self: Fighter, reserve: boolean): void {
  self.state.reserve = reserve;
  if (self.field.events) self.field.log({ kind: 'orders', unit: self.index, reserve });
}

export function needsCheck(self: Fighter, tactic: Tactic): boolean {
  return self.state.tactic !== null && tactic !== self.tactic && !tactic.retreats;
}

/** The check that a change of tactic will take. A failed Morale check would rout a unit that is afraid. */
export function changeCheck(self: Fighter, wanted: ResolvedOrder['changeBy']): 'morale' | 'command' {
  if (self.rules.command === null) return 'morale';
  return wanted ?? (self.state.afraid || commandChance(self) > moraleChance(self, 'tactic') ? 'command' : 'morale');
}

function obey(self: Fighter, order: ResolvedOrder): void {
  const { tactic, reserve, target } = order;
  if (reserve !== null) self.nextReserve = reserve;
  if (target?.standing) self.target = target;
  if (tactic === null) return;
  // An overruled order that stands for many rounds must not repeat a once-a-battle trick.
  const allowed = order.overruled && (!tactic.oncePerBattle || self.round === self.field.start.progress.round);
  self.nextTactic = tactic !== self.tactic && (allowed || tacticFault(self, tactic) === null) ? tactic : null;
}

function changeTactic(self: Fighter, tactic: Tactic): void {
  if (needsCheck(self, tactic) && !passesChange(self, tactic)) return;
  self.adopt(tactic);
  self.state.tactic = tactic.id;
  self.state.tacticSince = self.round;
  if (tactic.oncePerBattle) {
    self.addTally(tactic.id);
    self.state.lured = (self.target ?? firstInLine(self))?.index ?? NOBODY;
  }
  if (self.field.events) self.field.log({ kind: 'orders', unit: self.index, tactic: tactic.id });
}

/** Who is in reach is not known until a phase is declared: here, every flyer would seem to be aloft. */
function firstInLine({ enemy }: Fighter): Fighter | undefined {
  const foes = enemy.members.filter(({ standing }) => standing);
  return foes.find(({ nextReserve }) => !nextReserve) ?? foes[0];
}

function passesChange(self: Fighter, tactic: Tactic): boolean {
  const reason = self.field.events ? `to change to ${tactic.name}` : '';
  const { command } = self.rules;
  const byCommand = command !== null && changeCheck(self, orderFor(self)?.changeBy) === 'command';
  return byCommand ? commandCheck(self, command, reason) : moraleCheck(self, { occasion: 'tactic', reason });
}
