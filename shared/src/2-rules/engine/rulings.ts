import { counted, plain, signed } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import { STANDARD_TACTIC } from '../catalogue/tactics';
import { RULING_PREFIX } from '../figures/troop-figures';
import { tickOf } from './clock';
import type { Field } from './field';
import type { Fighter } from './fighter';
import type { Intervention, InterventionOf } from './intervene';
import { routCheck } from './morale';
import { fighterAt } from './orders';
import { anyoneShoots } from './round';
import type { FieldStatus, MarkFigure } from './state';
import { FOR_GOOD, loadMark, NOBODY } from './vitals';

export const MARK_FIGURE_NAMES: Record<MarkFigure, string> = {
  om: 'OM',
  ac: 'AC',
  damage: 'damage bonus',
  morale: 'Morale',
  check: 'Morale check target',
};

/** The interventions that act on the battle as it stands. */
export function rule(field: Field, intervention: Intervention): void {
  switch (intervention.kind) {
    case 'modifier':
      for (const unit of new Set(intervention.units)) addModifier(fighterAt(field, unit), intervention);
      break;
    case 'lift':
      lift(fighterAt(field, intervention.unit), intervention);
      break;
    case 'hp':
      setHp(fighterAt(field, intervention.unit), intervention.hp);
      break;
    case 'status':
      setStatus(fighterAt(field, intervention.unit), intervention.status);
      break;
    case 'loseEngine':
      loseEngine(fighterAt(field, intervention.unit));
      break;
    case 'check':
      callCheck(fighterAt(field, intervention.unit));
      break;
    case 'commanderFalls': {
      const self = fighterAt(field, intervention.unit);
      if (self.tactic.school !== STANDARD_TACTIC.school) self.revert('tactic');
      break;
    }
    case 'surrender':
      for (const self of field.sides[intervention.side].members) if (self.standing) self.leave('surrendered');
      field.end({ winner: intervention.side === 0 ? 1 : 0, ending: 'surrender' });
      break;
    case 'truce':
    case 'stalemate':
      field.end({ winner: null, ending: intervention.kind });
      break;
  }
}

function say(self: Fighter, text: string): void {
  self.field.log({ kind: 'ruling', unit: self.index, text });
}

function addModifier(self: Fighter, { name, figure, mode, amount, lasts }: InterventionOf<'modifier'>): void {
  const source = `${RULING_PREFIX}${name}`;
  const until = lastTick(self.field, lasts);
  self.marks = [...self.marks, loadMark({ source, figure, amount, set: mode === 'set', until })];
  const what = MARK_FIGURE_NAMES[figure];
  const change = mode === 'set' ? `its ${what} set to ${plain(amount)}` : `${signed(amount)} to its ${what}`;
  say(self, `has ${change} for ${typeof lasts === 'number' ? counted(lasts, 'round') : `the ${lasts}`} (${name})`);
}

/** A modifier for "the phase" that is added before the fighting holds for the first phase of it. */
function lastTick(field: Field, lasts: InterventionOf<'modifier'>['lasts']): number {
  const { round, phase } = field;
  if (lasts === 'battle') return FOR_GOOD;
  if (lasts !== 'phase') return tickOf(round + (lasts === 'round' ? 0 : lasts - 1), 'melee');
  return tickOf(round, phase === 'melee' || !anyoneShoots(field, false) ? 'melee' : 'ranged');
}

function lift(self: Fighter, { name, figure }: InterventionOf<'lift'>): void {
  const sources = [name, `${RULING_PREFIX}${name}`];
  const kept = self.marks.filter((mark) => !sources.includes(mark.source) || (figure && mark.figure !== figure));
  if (kept.length === self.marks.length) refuse(`${self.label} has no modifier called ${name}`);
  self.marks = kept;
  say(self, `is rid of ${name.replace(RULING_PREFIX, '')}${figure ? ` on its ${MARK_FIGURE_NAMES[figure]}` : ''}`);
}

function setHp(self: Fighter, hp: number): void {
  if (hp > self.maxHp) refuse(`${self.label} has ${self.maxHp} hp at most`, 'hp');
  say(self, `goes from ${self.hp} hp to ${hp}`);
  self.hp = hp;
  if (hp === 0 && self.status !== 'defeated') self.leave('defeated');
  else if (hp > 0 && self.status === 'defeated') restore(self);
}

function setStatus(self: Fighter, status: FieldStatus): void {
  if (status === self.status) refuse(`${self.label} is already ${status}`);
  self.hp = status === 'defeated' ? 0 : Math.max(1, self.hp);
  self.defeatedBy = NOBODY;
  if (status === 'standing') restore(self);
  else self.leave(status, 'the GM’s ruling');
}

function restore(self: Fighter): void {
  self.status = 'standing';
  self.defeatedBy = NOBODY;
  self.side.onField++;
  self.field.log({ kind: 'status', unit: self.index, status: 'standing', reason: 'the GM’s ruling' });
}

function loseEngine(self: Fighter): void {
  if (self.engines === 0) refuse(`${self.label} has no siege engine left`);
  self.engines--;
  say(self, 'loses a siege engine');
}

function callCheck(self: Fighter): void {
  if (!self.standing) refuse(`${self.label} is no longer on the field`);
  if (self.is.mindless) say(self, 'is Mindless, and passes the check without a roll');
  else routCheck(self, 'called by the GM');
}
