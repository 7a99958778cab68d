import { z } from 'zod';
import type { Dice } from '../../1-core/dice/dice';
import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { type LoggedRoll, rollLogged, rollTotal } from '../../1-core/figures/logged-roll';
import { packTerms } from '../../1-core/figures/packed-terms';
import type { SceneModifier } from './creatures';

export interface Check {
  roll: LoggedRoll;
  total: number;
  passed: boolean;
  /** How far the total fell short; 0 or less if it did not. */
  shortBy: number;
}

/** A figure without the terms that add nothing. */
export function nonZeroFigure(...terms: (Term | false | null | undefined)[]): Figure {
  return figureOf(terms.filter((term): term is Term => !!term && term.amount !== 0));
}

export function fixed(label: string, amount: number): Figure {
  return figureOf([{ label, amount }]);
}

export function rulings(modifiers: readonly SceneModifier[]): Term[] {
  return modifiers.map(({ name, amount }) => ({ label: `${name} (GM)`, amount }));
}

export function rollDice(dice: Dice, label: string, count: number, sides: number, bonus = nonZeroFigure()): LoggedRoll {
  const roll = rollLogged(dice, count, sides, label);
  return bonus.terms.length > 0 ? { ...roll, bonus: packTerms(bonus.terms) } : roll;
}

/** Ties succeed, and no face of the die passes or fails by itself. */
export function skillCheck(dice: Dice, label: string, bonus: Figure, dc: number): Check {
  return check(dice, label, bonus, 'dc', fixed('Difficulty', dc));
}

export function attackRoll(dice: Dice, label: string, bonus: Figure, ac: Figure): Check {
  return withNaturals(check(dice, label, bonus, 'ac', ac));
}

export function savingThrow(dice: Dice, label: string, bonus: Figure, dc: Figure): Check {
  return withNaturals(check(dice, label, bonus, 'dc', dc));
}

/** The least face of the d20 with which an attack or a save succeeds. */
export function faceNeeded(bonus: Figure, target: Figure): number {
  return Math.min(20, Math.max(2, target.value - bonus.value));
}

function check(dice: Dice, label: string, bonus: Figure, against: 'ac' | 'dc', target: Figure): Check {
  const roll = { ...rollDice(dice, label, 1, 20, bonus), [against]: packTerms(target.terms) };
  const shortBy = target.value - rollTotal(roll);
  return { roll, total: rollTotal(roll), passed: shortBy <= 0, shortBy };
}

function withNaturals(made: Check): Check {
  const { rolled } = made.roll;
  return { ...made, passed: rolled === 20 || (rolled !== 1 && made.passed) };
}

export const diceField = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[1-9]\d?d([2-9]|[1-9]\d|100)$/, 'Enter dice such as 3d8');

/** Reads what `diceField` accepts. */
export function diceOf(notation: string): { count: number; sides: number } {
  const [count, sides] = notation.split('d');
  return { count: Number(count), sides: Number(sides) };
}
