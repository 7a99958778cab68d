import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { counted, plain } from '../../1-core/text/format';
import { DISEASE, ENERGY_DRAIN } from '../catalogue/abilities/afflictions';
import { type ActiveRule, carriedRules } from '../catalogue/active-rules';
import type { CustomRule } from '../catalogue/custom-rule';
import type { Modified } from '../catalogue/entry';
import type { Listed } from '../catalogue/lookup';
import { restingTerms } from '../catalogue/modifiers';
import { MAX_MORALE } from '../catalogue/morale';
import type { Leader } from '../troops/leader';
import { unitHdOf } from '../troops/sizes';
import type { Troops } from '../troops/troops';
import type { UnitRuling } from '../troops/unit-rulings';

/** What bears on a unit's fighting figures beyond the troops themselves. Fresh troops have none of it. */
export interface Circumstances {
  leader?: Leader | null;
  custom?: readonly CustomRule[];
  unpaidWeeks?: number;
  /** The Morale that it has lost to a siege. */
  hunger?: number;
  /** The penalty that its disease has reached. */
  disease?: number;
  drained?: boolean;
  rulings?: readonly Omit<UnitRuling, 'until'>[];
}

/**
 * Every rule behind a unit's figures, in the order that they are explained. A roster adds up those that hold at rest,
 * and a battle adds up those that hold against the enemy of the moment, so the two cannot disagree.
 * `ofTheField` is what a battle brings, such as its weather.
 */
export function rulesOn(troops: Troops, circumstances: Circumstances, ofTheField: ActiveRule[] = []): ActiveRule[] {
  const own = [
    fixedRule({ label: 'Unit HD', amount: Math.floor(unitHdOf(troops)) }, 'om'),
    fixedRule({ label: 'Base AC', amount: troops.ac }, 'ac'),
    fixedRule({ label: 'Base Morale', amount: troops.morale }, 'morale'),
    ...carriedRules(troops, circumstances.leader ?? null, circumstances.custom ?? []),
  ];
  const hardships = [
    ...ailmentTerms(circumstances).map((term) => fixedRule(term, 'om', 'ac')),
    ...grievanceTerms(circumstances).map((term) => fixedRule(term, 'lateMorale')),
  ];
  return [...own, ...ofTheField, ...hardships, ...standingRulings([...own, ...hardships], circumstances)];
}

/** A fighting figure as it is with no enemy in sight. */
export function restingFigure(rules: readonly ActiveRule[], figure: 'om' | 'ac' | 'morale'): Figure {
  const terms = restingTerms(rules, figure);
  if (figure !== 'morale') return figureOf(terms);
  capMorale(figureOf(terms).value, terms);
  return figureOf([...terms, ...restingTerms(rules, 'lateMorale')]);
}

/** The score under its cap. What the cap takes off is added to `terms`. */
export function capMorale(score: number, terms: Term[] | null): number {
  if (score <= MAX_MORALE) return score;
  terms?.push({ label: `Morale stops at ${MAX_MORALE}`, amount: MAX_MORALE - score });
  return MAX_MORALE;
}

/** What comes off Morale after its cap. */
export function grievanceTerms({ unpaidWeeks = 0, hunger = 0, leader }: Circumstances): Term[] {
  return [
    ...(unpaidWeeks > 0 ? [{ label: counted(unpaidWeeks, 'unpaid week'), amount: -2 * unpaidWeeks }] : []),
    ...(hunger > 0 ? [{ label: 'Hunger under siege', amount: -hunger }] : []),
    ...(leader?.unlucky ? [{ label: 'Unlucky commander', amount: -1 }] : []),
  ];
}

/** The GM's standing rulings on a figure that would otherwise be `before`. */
export function rulingTerms(figure: UnitRuling['figure'], before: number, { rulings = [] }: Circumstances): Term[] {
  let value = before;
  return rulings
    .filter((ruling) => ruling.figure === figure)
    .map(({ name, mode, amount }) => {
      const term = mode === 'set' ? rulingTerm(name, amount - value, amount) : rulingTerm(name, amount);
      value += term.amount;
      return term;
    });
}

/** The name that a GM gives a ruling may be a secret in itself. */
export function rulingTerm(name: string, amount: number, setTo?: number): Term {
  const label = `Ruling: ${name}${setTo === undefined ? '' : ` (set to ${plain(setTo)})`}`;
  return { label, amount, source: { kind: 'ruling', key: name }, secret: true };
}

/** A ruling that sets a figure sets it at rest, so the field and the enemy still change it. */
function standingRulings(unruled: readonly ActiveRule[], circumstances: Circumstances): ActiveRule[] {
  if (!circumstances.rulings?.length) return [];
  return (['om', 'ac', 'morale'] as const).flatMap((figure) =>
    rulingTerms(figure, restingFigure(unruled, figure).value, circumstances).map((term) =>
      fixedRule(term, figure === 'morale' ? 'lateMorale' : figure),
    ),
  );
}

function ailmentTerms({ disease = 0, drained }: Circumstances): Term[] {
  const ailment = ({ id, name }: Listed, amount: number): Term[] =>
    amount > 0 ? [{ label: name, amount: -amount, source: { kind: 'ailment', key: id } }] : [];
  return [...ailment(DISEASE, disease), ...ailment(ENERGY_DRAIN, drained ? 1 : 0)];
}

/** A rule that always adds this term to these figures. */
function fixedRule({ label, amount, source, secret }: Term, ...figures: Modified[]): ActiveRule {
  const modifiers = figures.map((figure) => ({ figure, amount, shownAtZero: true }));
  return { name: label, label, source, secret, effects: { modifiers } };
}
