import { isSameSource } from '../../1-core/figures/figure';
import { counted, plain, signed } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import { entryName, markName } from '../catalogue/names';
import type { FieldStatus, Mark, MarkFigure } from '../model/fighter-state';
import { NOBODY } from '../model/fighter-state';
import type { RuleSet } from '../model/rule-set';
import { tickOf } from './clock';
import { knows } from './faults';
import type { Field } from './field';
import type { Fighter } from './fighter';
import { partingAttacks } from './fighting-phase';
import type { Intervention, InterventionOf } from './intervene';
import { routCheck } from './morale';
import { fighterAt } from './orders';
import { anyoneShoots } from './round';

export function markFigureName({ words, morale }: RuleSet, figure: MarkFigure): string {
  const check = morale.dcOf('rout', undefined) === null ? 'Morale check target' : 'Morale checks';
  return { om: 'OM', ac: words.ac, damage: 'damage bonus', morale: 'Morale', check }[figure];
}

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
      if (!knows(self, self.tactic)) self.revert('tactic');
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

function sayOpenly(self: Fighter, text: string): void {
  self.field.log({ kind: 'ruling', unit: self.index, text, evident: true });
}

function addModifier(self: Fighter, { name, figure, mode, amount, lasts }: InterventionOf<'modifier'>): void {
  const source = { kind: 'ruling', key: name } as const;
  const until = lastTick(self.field, lasts);
  self.setMarks([...self.state.marks, { source, figure, amount, set: mode === 'set' || undefined, until }]);
  const what = markFigureName(self.ruleSet, figure);
  const change = mode === 'set' ? `its ${what} set to ${plain(amount)}` : `${signed(amount)} to its ${what}`;
  say(self, `has ${change} for ${typeof lasts === 'number' ? counted(lasts, 'round') : `the ${lasts}`} (${name})`);
}

/** A modifier for "the phase" that is added before the fighting holds for the first phase of it. */
function lastTick(field: Field, lasts: InterventionOf<'modifier'>['lasts']): number | undefined {
  const { round, phase } = field;
  if (lasts === 'battle') return undefined;
  if (lasts !== 'phase') return tickOf(round + (lasts === 'round' ? 0 : lasts - 1), 'melee');
  return tickOf(round, phase === 'melee' || !anyoneShoots(field, false) ? 'melee' : 'ranged');
}

function lift(self: Fighter, { source, figure }: InterventionOf<'lift'>): void {
  const name = markName(source);
  const isMeant = (mark: Mark): boolean => isSameSource(mark.source, source) && (!figure || mark.figure === figure);
  const kept = self.state.marks.filter((mark) => !isMeant(mark));
  if (kept.length === self.state.marks.length) refuse(`${self.label} has no modifier called ${name}`);
  self.setMarks(kept);
  say(self, `is rid of ${name}${figure ? ` on its ${markFigureName(self.ruleSet, figure)}` : ''}`);
}

function setHp(self: Fighter, hp: number): void {
  if (hp > self.maxHp) refuse(`${self.label} has ${self.maxHp} hp at most`, 'hp');
  sayOpenly(self, `goes from ${self.state.hp} hp to ${hp}`);
  self.state.hp = hp;
  if (hp === 0 && self.state.status !== 'defeated') self.leave('defeated');
  else if (hp > 0 && self.state.status === 'defeated') restore(self);
}

function setStatus(self: Fighter, status: FieldStatus): void {
  if (status === self.state.status) refuse(`${self.label} is already ${status}`);
  self.state.hp = status === 'defeated' ? 0 : Math.max(1, self.state.hp);
  self.state.defeatedBy = NOBODY;
  if (status === 'standing') restore(self);
  else self.leave(status, 'the GM’s ruling');
  if (status === 'withdrawn' || status === 'surrendered') self.depart();
}

function restore(self: Fighter): void {
  self.depart();
  self.state.status = 'standing';
  self.state.defeatedBy = NOBODY;
  self.side.onField++;
  self.field.log({ kind: 'status', unit: self.index, status: 'standing', reason: 'the GM’s ruling' });
}

function loseEngine(self: Fighter): void {
  if (self.engines === 0) refuse(`${self.label} has no siege engine left`);
  self.loseEngine();
  sayOpenly(self, 'loses a siege engine');
}

function callCheck(self: Fighter): void {
  if (!self.standing) refuse(`${self.label} is no longer on the field`);
  const unmoved = self.sourceOf('mindless') ?? self.sourceOf('neverRouts');
  if (unmoved) {
    say(self, `${self.is.mindless ? 'is' : 'has'} ${entryName(unmoved)}, and passes the check without a roll`);
    return;
  }
  routCheck(self, 'called by the GM');
  partingAttacks(self.field);
}
