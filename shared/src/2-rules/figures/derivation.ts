import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { counted, plain } from '../../1-core/text/format';
import { type ActiveRule, carriedRules } from '../catalogue/active-rules';
import type { CustomRule } from '../catalogue/custom-rule';
import { restingTerms } from '../catalogue/modifiers';
import { entryName } from '../catalogue/names';
import { DISEASE, ENERGY_DRAIN } from '../entries/abilities/afflictions';
import type { Modified } from '../model/entry';
import type { Leader } from '../model/leader';
import type { Listed } from '../model/lookup';
import type { RuleSet } from '../model/rule-set';
import type { Troops } from '../model/troops';
import { ruleSetFor } from '../rule-sets/rule-sets';
import type { UnitRuling } from '../troops/unit-rulings';

const FIGHTING_FIGURES = ['om', 'ac', 'morale'] as const;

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
  const ruleSet = ruleSetFor(troops);
  const base = ruleSet.troops.baseTerms(troops);
  const own = [
    ...FIGHTING_FIGURES.flatMap((figure) => base[figure].map((term) => fixedRule(term, figure))),
    ...carriedRules(troops, circumstances.leader ?? null, circumstances.custom ?? []),
  ];
  const hardships = [
    ...ailmentTerms(circumstances).map((term) => fixedRule(term, 'om', 'ac')),
    ...grievanceTerms(ruleSet, circumstances).map((term) => fixedRule(term, 'lateMorale')),
  ];
  return [...own, ...ofTheField, ...hardships, ...standingRulings(ruleSet, [...own, ...hardships], circumstances)];
}

/** A fighting figure as it is with no enemy in sight. */
export function restingFigure(
  ruleSet: RuleSet,
  rules: readonly ActiveRule[],
  figure: (typeof FIGHTING_FIGURES)[number],
): Figure {
  const terms = restingTerms(rules, figure);
  if (figure !== 'morale') return figureOf(terms);
  capMorale(figureOf(terms).value, ruleSet.morale.most, terms);
  return figureOf([...terms, ...restingTerms(rules, 'lateMorale')]);
}

/** The score under its cap. What the cap takes off is added to `terms`. */
export function capMorale(score: number, most: number, terms: Term[] | null): number {
  if (score <= most) return score;
  terms?.push({ label: `Morale stops at ${most}`, amount: most - score });
  return most;
}

/** What comes off Morale after its cap. */
export function grievanceTerms({ morale }: RuleSet, { unpaidWeeks = 0, hunger = 0, leader }: Circumstances): Term[] {
  return [
    ...(unpaidWeeks > 0 ? [{ label: counted(unpaidWeeks, 'unpaid week'), amount: -morale.arrears(unpaidWeeks) }] : []),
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
function standingRulings(ruleSet: RuleSet, unruled: readonly ActiveRule[], circumstances: Circumstances): ActiveRule[] {
  if (!circumstances.rulings?.length) return [];
  return FIGHTING_FIGURES.flatMap((figure) =>
    rulingTerms(figure, restingFigure(ruleSet, unruled, figure).value, circumstances).map((term) =>
      fixedRule(term, figure === 'morale' ? 'lateMorale' : figure),
    ),
  );
}

function ailmentTerms({ disease = 0, drained }: Circumstances): Term[] {
  const ailment = ({ id }: Listed, amount: number): Term[] =>
    amount > 0 ? [{ label: entryName(id), amount: -amount, source: { kind: 'ailment', key: id } }] : [];
  return [...ailment(DISEASE, disease), ...ailment(ENERGY_DRAIN, drained ? 1 : 0)];
}

/** A rule that always adds this term to these figures. */
function fixedRule({ label, amount, source, secret }: Term, ...figures: Modified[]): ActiveRule {
  const modifiers = figures.map((figure) => ({ figure, amount, shownAtZero: true }));
  return { name: label, label, source, secret, effects: { modifiers } };
}
