import type { Mark } from '../model/fighter-state';
import { playAmbush } from './ambush';
import { damageShare } from './attack';
import { idleReason, isPlaced } from './faults';
import type { Field } from './field';
import type { Fighter } from './fighter';
import { playFighting } from './fighting-phase';
import { orderFor } from './orders';
import { owesRoutCheck } from './rout';
import { type BattleResult, MAX_ROUNDS } from './state';
import { anyoneDecides, move, playTactics } from './tactics-phase';

const WON: readonly BattleResult[] = [
  { winner: 0, ending: 'fought' },
  { winner: 1, ending: 'fought' },
];
const DRAWN: BattleResult = { winner: null, ending: 'fought' };
const STALEMATE: BattleResult = { winner: null, ending: 'stalemate' };

/** Plays the next phase and moves on to the one after. Returns false for a Ranged phase that nobody used. */
export function playPhase(field: Field): boolean {
  const { phase } = field;
  if (phase === 'ranged' && !field.declared && !anyoneShoots(field, true)) {
    enterMelee(field);
    return false;
  }
  if (phase === 'tactics') {
    if (anyoneDecides(field)) playTactics(field);
  } else if (phase === 'ambush') {
    playAmbush(field);
  } else {
    playFighting(field, phase);
    closePhase(field);
  }
  if (field.changed) {
    if (judgeEnd(field)) return true;
    field.callTheRoll();
  }
  advance(field);
  return true;
}

/** One phase of automatic play, which gives up on a battle that cannot end. */
export function playOn(field: Field): boolean {
  if (field.phase !== 'tactics' || stalemateIn(field) === null) return playPhase(field);
  field.round = Math.max(1, field.round - 1);
  field.end(STALEMATE);
  return true;
}

/** Plays to the end with no log, for a forecast. */
export function playOut(field: Field): BattleResult {
  const allMelee = isAllMelee(field);
  while (field.result === null) {
    if (allMelee && field.phase === 'tactics' && field.round > 1 && field.round <= MAX_ROUNDS) field.phase = 'melee';
    playOn(field);
  }
  return field.result;
}

/** Whether the rounds to come have nothing before their Melee phases: no order, reserve, stalemate or new unit. */
function isAllMelee(field: Field): boolean {
  if (field.commanded) return false;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.state.reserve || self.effects.takenShare !== null || self.effects.onKill !== null) return false;
  }
  return true;
}

export function stalemateIn(field: Field): string | null {
  if (field.round > MAX_ROUNDS) return `The battle has lasted ${MAX_ROUNDS} rounds.`;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.effects.takenShare === null || mayLeaveTheField(self)) return null;
  }
  return 'Neither side can harm the other.';
}

function mayLeaveTheField(self: Fighter): boolean {
  if (self.state.pending.length > 0 || self.state.lingers > 0 || canBeHarmed(self)) return true;
  return self.is.withdrawing || orderFor(self)?.tactic?.retreats === true || owesRoutCheck(self);
}

/** Ends the battle if a side has nobody on the field, nor a last stand to make against anyone who is. */
export function judgeEnd(field: Field): boolean {
  const first = field.sides[0].onField > 0;
  const second = field.sides[1].onField > 0;
  if (first && second) return false;
  if (first !== second && field.sides[first ? 1 : 0].lingering > 0) return false;
  field.end(first === second ? DRAWN : (WON[first ? 0 : 1] ?? DRAWN));
  return true;
}

/** A side with nobody in the line moves all of its reserves up. */
export function formLines(field: Field): void {
  let firstHolds = false;
  let secondHolds = false;
  for (let self = field.first; self !== null; self = self.next) {
    if (self.state.reserve || self.state.lingers > 0) continue;
    if (self.side.index === 0) firstHolds = true;
    else secondHolds = true;
    if (firstHolds && secondHolds) return;
  }
  moveUp(field, firstHolds, secondHolds);
}

function moveUp(field: Field, firstHolds: boolean, secondHolds: boolean): void {
  for (let self = field.first; self !== null; self = self.next) {
    if (self.state.reserve && !(self.side.index === 0 ? firstHolds : secondHolds)) move(self, false);
  }
}

/** Whether any unit could shoot in this round's Ranged phase; or, with `byOrders`, will. */
export function anyoneShoots(field: Field, byOrders: boolean): boolean {
  for (let self = field.first; self !== null; self = self.next) {
    if (self.is.ranged && idleReason(self, 'ranged') === null && !(byOrders && orderFor(self)?.hold)) return true;
  }
  return false;
}

function canBeHarmed(self: Fighter): boolean {
  return self.enemy.members.some((foe) => foe.standing && damageShare(foe, self, 'melee', null) > 0);
}

export function closePhase(field: Field): void {
  for (let self = field.first; self !== null; self = self.next) {
    const { afraid, stalled, lingers, strategy } = self.state;
    // The first Melee phase that it is ready for uses up its free choice of strategy.
    if (strategy === null && field.phase === 'melee' && !self.state.surprised) self.state.strategy = self.strategy.id;
    if (afraid || stalled > 0 || lingers > 0) spendPhase(self);
    if (self.state.marks.length > 0) dropLapsed(self, field.tick);
  }
}

/** What cost it this phase is over, unless it befell it in this phase, or this was a Ranged one that it had no part in. */
function spendPhase(self: Fighter): void {
  const { state, phase, field } = self;
  if (phase !== 'melee' && !isPlaced(self, phase)) return;
  if (!self.frightened) state.afraid = false;
  if (state.stalled < field.tick) state.stalled = 0;
  if (phase === 'melee' && state.lingers < field.tick) self.depart();
}

function dropLapsed(self: Fighter, tick: number): void {
  const { state } = self;
  for (const mark of state.marks) {
    if (outlasts(mark, tick)) continue;
    self.setMarks(state.marks.filter((each) => outlasts(each, tick)));
    return;
  }
}

function outlasts({ until }: Mark, tick: number): boolean {
  return until === undefined || until > tick;
}

function advance(field: Field): void {
  if (field.phase === 'melee') beginRound(field);
  else if (field.phase === 'ambush') field.phase = 'tactics';
  else if (field.phase === 'tactics' && anyoneShoots(field, false)) field.phase = 'ranged';
  else enterMelee(field);
}

export function enterMelee(field: Field): void {
  field.phase = 'melee';
  formLines(field);
}

function beginRound(field: Field): void {
  field.round++;
  field.phase = 'tactics';
  for (let self = field.first; self !== null; self = self.next) {
    self.state.surprised = false;
    self.state.unready = false;
    if (self.powers.length > 0) self.dropPowers();
    self.state.checksThisRound = 0;
    self.effects.roundStart?.(self);
  }
}
