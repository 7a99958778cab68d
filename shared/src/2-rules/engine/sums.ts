import { isSameSource, type Term } from '../../1-core/figures/figure';
import { type ActiveModifier, hindersFoe, termOf } from '../catalogue/modifiers';
import { markName } from '../catalogue/names';
import { capMorale, rulingTerm } from '../figures/derivation';
import type { Occasion, Tag } from '../model/entry';
import type { Mark, MarkFigure } from '../model/fighter-state';
import type { ModifierList } from './effect-lists';
import type { Fighter } from './fighter';

/** Where a sum writes its terms, or null to get the number alone. */
export type Trace = Term[] | null;

export function omOf(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const { om } = self.effects;
  const { foeOm } = foe.effects;
  const fixed = trace === null && om.varying === null && foeOm.varying === null && self.state.marks.length === 0;
  return fixed ? om.fixed + foeOm.fixed + self.strategy.om : workOutOm(self, foe, occasion, trace);
}

function workOutOm(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const om =
    total(self.effects.om, self, foe, occasion, trace) +
    total(foe.effects.foeOm, foe, self, occasion, trace) +
    byStrategy(self, self.strategy.om, trace);
  return self.state.marks.length === 0 ? om : withMarks(om, self, 'om', foe, occasion, trace);
}

/** The AC of `self` against an attack by `foe`. */
export function acOf(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const { ac } = self.effects;
  const { foeAc } = foe.effects;
  const fixed = trace === null && ac.varying === null && foeAc.varying === null && self.state.marks.length === 0;
  return fixed ? ac.fixed + foeAc.fixed + self.strategy.ac : workOutAc(self, foe, occasion, trace);
}

function workOutAc(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const ac =
    total(self.effects.ac, self, foe, occasion, trace) +
    total(foe.effects.foeAc, foe, self, occasion, trace) +
    byStrategy(self, self.strategy.ac, trace);
  return self.state.marks.length === 0 ? ac : withMarks(ac, self, 'ac', foe, occasion, trace);
}

/** What is added to the margin of a hit, dice aside. */
export function damageBonusOf(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const { damage } = self.effects;
  const fixed = trace === null && damage.varying === null && self.state.marks.length === 0;
  return fixed ? damage.fixed + self.strategy.damage : workOutDamageBonus(self, foe, occasion, trace);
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
  return trace === null && list.varying === null ? list.fixed : workOut(list, self, foe, occasion, trace);
}

/** Apart from `total`, so that V8 finds that one small enough to inline everywhere. */
function workOut(list: ModifierList, self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  if (trace !== null || list.varying === null) return addUp(list.all, self, foe, occasion, trace);
  return list.fixed + addUp(list.varying, self, foe, occasion, null);
}

/** The product of fractions. The trace gets each one as its amount. */
export function share(
  list: readonly ActiveModifier[],
  self: Fighter,
  foe: Fighter,
  occasion: Occasion,
  trace: Trace,
): number {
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
