import type { Term } from '../../1-core/figures/figure';
import type { Occasion, Tag } from '../catalogue/entry';
import { type ActiveModifier, hindersFoe } from '../catalogue/modifiers';
import { MAX_MORALE } from '../catalogue/morale';
import { baseTerm, MORALE_CAP_LABEL } from '../figures/troop-figures';
import type { Fighter } from './fighter';
import type { ModifierList } from './profile';
import type { MarkFigure } from './state';
import { NOBODY } from './vitals';

/** Where a sum writes its terms, or null to get the number alone. */
export type Trace = Term[] | null;

export function omOf(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  trace?.push(baseTerm(self.troops, 'om'));
  const om =
    self.baseOm +
    total(self.profile.om, self, foe, occasion, trace) +
    total(foe.profile.foeOm, foe, self, occasion, trace) +
    byStrategy(self, self.strategy.om, trace);
  return self.marks.length === 0 ? om : withMarks(om, self, 'om', foe, occasion, trace);
}

/** The AC of `self` against an attack by `foe`. */
export function acOf(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  trace?.push(baseTerm(self.troops, 'ac'));
  const ac =
    self.baseAc +
    total(self.profile.ac, self, foe, occasion, trace) +
    total(foe.profile.foeAc, foe, self, occasion, trace) +
    byStrategy(self, self.strategy.ac, trace);
  return self.marks.length === 0 ? ac : withMarks(ac, self, 'ac', foe, occasion, trace);
}

/** What is added to the margin of a hit, dice aside. */
export function damageBonusOf(self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  const bonus = byStrategy(self, self.strategy.damage, trace) + total(self.profile.damage, self, foe, occasion, trace);
  return self.marks.length === 0 ? bonus : withMarks(bonus, self, 'damage', foe, occasion, trace);
}

export function moraleOf(self: Fighter, trace: Trace): number {
  const { afterCap } = self.outfit;
  trace?.push(baseTerm(self.troops, 'morale'));
  const uncapped =
    self.troops.morale +
    total(self.profile.morale, self, self, 'rout', trace) +
    marked(self, 'morale', self, 'rout', trace);
  if (uncapped > MAX_MORALE) trace?.push({ label: MORALE_CAP_LABEL, amount: MAX_MORALE - uncapped });
  trace?.push(...afterCap.terms.map((term) => ({ ...term })));
  return overruled(Math.min(MAX_MORALE, uncapped) + afterCap.value, self, 'morale', trace);
}

/** The number that a Morale check must not exceed. */
export function checkTargetOf(self: Fighter, occasion: Occasion, trace: Trace): number {
  const target = moraleOf(self, trace) + byWounds(self, trace) + total(self.profile.check, self, self, occasion, trace);
  return self.marks.length === 0 ? target : withMarks(target, self, 'check', self, occasion, trace);
}

export function total(list: ModifierList, self: Fighter, foe: Fighter, occasion: Occasion, trace: Trace): number {
  if (trace !== null) return addUp(list.all, self, foe, occasion, trace);
  return list.varying === null ? list.fixed : list.fixed + addUp(list.varying, self, foe, occasion, null);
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
    trace?.push({ label: modifier.label, amount });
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
    if (amount === 0) continue;
    const resisted = modifier.resisted !== null && foe !== self && foe.immuneTo(modifier.resisted);
    const cancelled = resisted ? 'the enemy is immune' : modifier.cancelled;
    if (cancelled !== null) {
      trace?.push({ label: modifier.label, amount, cancelled });
      continue;
    }
    trace?.push({ label: modifier.label, amount });
    sum += modifier.tag === null ? amount : edited(amount, modifier.tag, self, foe, trace);
  }
  return sum;
}

/** A hindrance as the hindered unit's own rules leave it. It rewrites the trace's last term. */
function edited(listed: number, tag: Tag, holder: Fighter, foe: Fighter, trace: Trace): number {
  const editor = hindersFoe(tag) ? foe : holder;
  let amount = listed;
  for (const { name, edit } of editor.profile.edits) {
    if (amount === 0 || !edit.tags.includes(tag) || (editor !== holder && holder.immuneTo(name))) continue;
    const changed = edit.change(amount, editor, tag);
    const term = changed === amount ? undefined : trace?.at(-1);
    if (term && changed === 0) term.cancelled = `${edit.verb} ${name}`;
    else if (term) Object.assign(term, { label: `${term.label}, ${edit.verb} ${name}`, amount: changed });
    amount = changed;
  }
  return amount;
}

function byStrategy(self: Fighter, amount: number, trace: Trace): number {
  if (trace !== null && amount !== 0) trace.push({ label: `${self.strategy.name} strategy`, amount });
  return amount;
}

function byWounds({ hp, maxHp }: Fighter, trace: Trace): number {
  if (hp * 4 > maxHp * 3) return 0;
  const halved = hp * 2 <= maxHp;
  trace?.push(halved ? { label: 'At half hp or less', amount: -4 } : { label: 'At ¾ hp or less', amount: -2 });
  return halved ? -4 : -2;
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
  let sum = 0;
  for (const mark of self.marks) {
    if (mark.figure !== figure || mark.set) continue;
    if (mark.against !== NOBODY && mark.against !== foe.index) continue;
    if ((mark.occasion !== null && mark.occasion !== occasion) || (mark.from > 0 && mark.from > self.field.tick))
      continue;
    sum += mark.amount;
    if (trace === null) continue;
    const earlier = trace.find(({ label, cancelled }) => label === mark.source && !cancelled);
    if (earlier) earlier.amount += mark.amount;
    else trace.push({ label: mark.source, amount: mark.amount });
  }
  return sum;
}

function overruled(value: number, self: Fighter, figure: MarkFigure, trace: Trace): number {
  const ruling = self.field.overruled ? self.marks.findLast((mark) => mark.set && mark.figure === figure) : undefined;
  if (!ruling) return value;
  trace?.push({ label: `${ruling.source} (set to ${ruling.amount})`, amount: ruling.amount - value });
  return ruling.amount;
}
