import type { Dice } from '../../1-core/dice/dice';
import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { rollInWords, rollLogged, rollTotal } from '../../1-core/figures/logged-roll';
import { packTerms } from '../../1-core/figures/packed-terms';
import type { Attribute, Polity } from './records';

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  economy: 'Economy',
  loyalty: 'Loyalty',
  stability: 'Stability',
};

/** The figures that every polity has, whether they are typed or come from its government. Get them from `scoresOf`. */
export interface Scores extends Record<Attribute | 'unrest' | 'controlDc', Figure> {
  name: string;
  /** What is added to the die. */
  checks: Record<Attribute, Figure>;
  /** Every check comes to 0. */
  anarchy: boolean;
}

export interface PolityCheck {
  passed: boolean;
  total: number;
  /** The arithmetic, for the log: "Loyalty check: rolled 14 + 6 = 20 against DC 22". */
  sum: string;
}

export function checkFigure(attribute: Attribute, score: number, unrest: number, others: Term[] = []): Figure {
  const penalty = unrest > 0 ? [{ label: 'Unrest', amount: -unrest }] : [];
  return figureOf([{ label: ATTRIBUTE_NAMES[attribute], amount: score }, ...penalty, ...others]);
}

export function typedScores({ name, economy, loyalty, stability, unrest, controlDc }: Polity): Scores {
  const typed = (amount: number): Figure => figureOf([{ label: 'As typed', amount }]);
  return {
    name,
    economy: typed(economy),
    loyalty: typed(loyalty),
    stability: typed(stability),
    unrest: typed(unrest),
    controlDc: typed(controlDc),
    checks: {
      economy: checkFigure('economy', economy, unrest),
      loyalty: checkFigure('loyalty', loyalty, unrest),
      stability: checkFigure('stability', stability, unrest),
    },
    anarchy: false,
  };
}

export function polityCheck(dice: Dice, scores: Scores, attribute: Attribute, purpose: string, extra = 0): PolityCheck {
  const name = ATTRIBUTE_NAMES[attribute];
  if (scores.anarchy) return { passed: false, total: 0, sum: `${name} check: 0, in anarchy` };
  const dc = scores.controlDc.value;
  const roll = {
    ...rollLogged(dice, 1, 20, `${scores.name}: ${name} check ${purpose}`),
    bonus: packTerms([{ label: name, amount: scores.checks[attribute].value + extra }]),
    dc: packTerms([{ label: 'Control DC', amount: dc }]),
  };
  const total = rollTotal(roll);
  const passed = roll.rolled === 20 || (roll.rolled !== 1 && total >= dc);
  return { passed, total, sum: `${name} check: ${rollInWords(roll)}` };
}

/** From 0 to 1. A 1 always fails, and a 20 always passes. */
export function chanceToPass({ checks, controlDc, anarchy }: Scores, attribute: Attribute, extra = 0): number {
  const needed = Math.min(20, Math.max(2, controlDc.value - checks[attribute].value - extra));
  return anarchy ? 0 : (21 - needed) / 20;
}
