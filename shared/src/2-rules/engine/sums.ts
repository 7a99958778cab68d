import { isSameSource, type Term } from '../../1-core/figures/figure';
import { type ActiveModifier, hindersFoe, termOf } from '../catalogue/modifiers';
import { markName } from '../catalogue/names';
import { capMorale, rulingTerm } from '../figures/derivation';
import type { Occasion, Tag } from '../model/entry';
import type { Mark, MarkFigure } from '../model/fighter-state';
import type { ModifierList, Some } from './effect-lists';
import type { Fighter } from './fighter';

/** Where a sum writes its terms, or null to get the number alone. */
export type Trace = Term[] | null;

export function omOf(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const own = self.effects.om.steady;
  const laid = foe.effects.foeOm.steady;
  const marks = self.marked.om;
  if (trace === null && own !== null && laid !== null && marks !== null) return own + laid + marks + self.strategy.om;
  return workOut('om', self, foe, occasion, trace);
}

/** The AC of `self` against an attack by `foe`. */
export function acOf(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const own = self.effects.ac.steady;
  const laid = foe.effects.foeAc.steady;
  const marks = self.marked.ac;
  if (trace === null && own !== null && laid !== null && marks !== null) return own + laid + marks + self.strategy.ac;
  return workOut('ac', self, foe, occasion, trace);
}

function workOut(figure: 'om' | 'ac', self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const isOm = figure === 'om';
  const sum =
    total(isOm ? self.effects.om : self.effects.ac, self, foe, occasion, trace) +
    total(isOm ? foe.effects.foeOm : foe.effects.foeAc, foe, self, occasion, trace) +
    byStrategy(self, isOm ? self.strategy.om : self.strategy.ac, trace);
  const marks = isOm ? self.marked.om : self.marked.ac;
  return trace === null && marks !== null ? sum + marks : withMarks(sum, self, figure, foe, occasion, trace);
}

/** What is added to the margin of a hit, dice aside. */
export function damageBonusOf(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const own = occasion === 'melee' ? self.effects.meleeDamage : self.effects.rangedDamage;
  const marks = self.marked.damage;
  if (trace === null && own !== null && marks !== null) return own + marks + self.strategy.damage;
  return workOutDamageBonus(self, foe, occasion, trace);
}

function workOutDamageBonus(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const bonus = byStrategy(self, self.strategy.damage, trace) + total(self.effects.damage, self, foe, occasion, trace);
  return self.state.marks.length === 0 ? bonus : withMarks(bonus, self, 'damage', foe, occasion, trace);
}

export function moraleOf(self: Fighter, trace: Trace): number {
  const { morale, lateMorale } = self.effects;
  const score = total(morale, self, self, 'rout', trace);
  const uncapped = self.state.marks.length === 0 ? score : score + marked(self, 'morale', self, 'rout', trace);
  return overruled(
    capMorale(uncapped, self.field.ruleSet.morale.most, trace) + total(lateMorale, self, self, 'rout', trace),
    self,
    'morale',
    trace,
  );
}

/** Its Morale with all that bears on this kind of check. The rule set says whether the dice are added to it or rolled under it. */
export function checkTotalOf(self: Fighter, occasion: Occasion, trace: Trace): number {
  const target =
    moraleOf(self, trace) +
    self.field.ruleSet.morale.byWounds(self, trace) +
    total(self.effects.check, self, self, occasion, trace);
  return self.state.marks.length === 0 ? target : withMarks(target, self, 'check', self, occasion, trace);
}

export function total(list: ModifierList, self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  if (trace !== null) return addUp(list.all, self, foe, occasion, trace);
  return list.varying === null ? list.fixed : list.fixed + addUp(list.varying, self, foe, occasion, null);
}

/** The product of fractions. The trace gets each one as its amount. */
export function share(
  list: Some<ActiveModifier>,
  self: Fighter,
  foe: Fighter,
  occasion: Occasion,
  trace: Trace,
): number {
  if (list === null) return 1;
  let product = 1;
  for (const modifier of list) {
    if (!applies(modifier, self, foe, occasion)) continue;
    const listed = modifier.read ? modifier.read(self, foe, occasion) : modifier.amount;
    const amount = modifier.tag ? edited(listed, modifier.tag, self, foe, null) : listed;
    trace?.push(termOf(modifier, amount));
    product *= amount;
  }
  return product;
}

export function applies(modifier: ActiveModifier, self: Fighter, foe: Fighter, occasion: Occasion): boolean {
  return (
    (!modifier.when || modifier.when(self, foe, occasion)) && !(modifier.resisted && foe.immuneTo(modifier.resisted))
  );
}

function addUp(
  modifiers: readonly ActiveModifier[],
  self: Fighter,
  foe: Fighter,
  occasion: Occasion,
  trace: Trace,
): number {
  let sum = 0;
  for (const modifier of modifiers) {
    if (modifier.when !== null && !modifier.when(self, foe, occasion)) continue;
    const amount = modifier.read === null ? modifier.amount : modifier.read(self, foe, occasion);
    if (amount === 0 && !modifier.shownAtZero) continue;
    const resisted = modifier.resisted !== null && foe !== self && foe.immuneTo(modifier.resisted);
    const cancelled = resisted ? 'the enemy is immune' : modifier.cancelled;
    if (cancelled !== null) {
      trace?.push(termOf(modifier, amount, cancelled));
      continue;
    }
    trace?.push(termOf(modifier, amount));
    sum += modifier.tag === null ? amount : edited(amount, modifier.tag, self, foe, trace);
  }
  return sum;
}

/** A hindrance as the hindered unit's own rules leave it. It rewrites the trace's last term. */
export function edited(listed: number, tag: Tag, holder: Fighter, foe: Fighter, trace: Trace): number {
  const editor = hindersFoe(tag) ? foe : holder;
  let amount = listed;
  for (const { id, name, edit } of editor.effects.edits) {
    if (amount === 0 || !edit.tags.includes(tag) || (editor !== holder && holder.immuneTo(id))) continue;
    const changed = edit.change(amount, editor, tag);
    const term = changed === amount ? undefined : trace?.at(-1);
    if (term && changed === 0) term.cancelled = `${edit.verb} ${name}`;
    else if (term) Object.assign(term, { label: `${term.label}, ${edit.verb} ${name}`, amount: changed });
    amount = changed;
  }
  return amount;
}

function traceStrategy({ strategy }: Fighter, amount: number, trace: Term[]): void {
  if (amount !== 0) trace.push({ label: `${strategy.name} strategy`, amount });
}

function byStrategy(self: Fighter, amount: number, trace: Trace): number {
  if (trace !== null) traceStrategy(self, amount, trace);
  return amount;
}

function withMarks(
  value: number,
  self: Fighter,
  figure: MarkFigure,
  foe: Fighter,
  occasion: Occasion,
  trace: Trace,
): number {
  return overruled(value + marked(self, figure, foe, occasion, trace), self, figure, trace);
}

function marked(self: Fighter, figure: MarkFigure, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const terms: Trace = trace && [];
  let sum = 0;
  for (const mark of self.state.marks) {
    if (mark.figure !== figure || mark.set || !holds(mark, self, foe, occasion)) continue;
    sum += mark.amount;
    if (terms !== null) addMarkTerm(terms, mark);
  }
  if (terms) trace?.push(...terms);
  return sum;
}

function holds({ against, occasion: only, from }: Mark, self: Fighter, foe: Fighter, occasion: Occasion): boolean {
  return (
    (against === undefined || against === foe.index) &&
    (only === undefined || only === occasion) &&
    (from === undefined || from <= self.field.tick)
  );
}

/** Marks from one source are explained as one term. */
function addMarkTerm(terms: Term[], { source, amount }: Mark): void {
  const name = markName(source);
  const earlier = terms.find((term) => isSameSource(term.source, source));
  if (earlier) earlier.amount += amount;
  else terms.push(source.kind === 'ruling' ? rulingTerm(name, amount) : { label: name, amount, source });
}

/** The latest of the GM's passing rulings that sets the figure outright has the last word. */
function overruled(value: number, self: Fighter, figure: MarkFigure, trace: Trace): number {
  let ruling: Mark | null = null;
  if (self.field.overruled) for (const mark of self.state.marks) if (mark.set && mark.figure === figure) ruling = mark;
  if (ruling === null) return value;
  trace?.push(rulingTerm(markName(ruling.source), ruling.amount - value, ruling.amount));
  return ruling.amount;
}
