import { z } from 'zod';
import type { Dice } from '../dice/dice';
import { type Figure, figureOf, figureSchema, type Term } from '../figures/figure';
import type { Modifier } from './creatures';

/** A roll as the log shows it: the dice, what was added, and what it had to reach. */
export const throwSchema = z.object({
  dice: z.string(),
  rolled: z.int(),
  typed: z.boolean(),
  bonus: figureSchema,
  against: z.object({ name: z.enum(['AC', 'DC']), figure: figureSchema }).nullable(),
});
export type Throw = z.infer<typeof throwSchema>;

export interface Check {
  roll: Throw;
  total: number;
  passed: boolean;
  /** How far the total fell short; 0 or less if it did not. */
  shortBy: number;
}

/** A figure without the terms that add nothing. */
export function sumOf(...terms: (Term | false | null | undefined)[]): Figure {
  return figureOf(terms.filter((term): term is Term => !!term && term.amount !== 0));
}

export function fixed(label: string, amount: number): Figure {
  return figureOf([{ label, amount }]);
}

export function rulings(modifiers: readonly Modifier[]): Term[] {
  return modifiers.map(({ name, amount }) => ({ label: `${name} (GM)`, amount }));
}

export function throwDice(dice: Dice, label: string, count: number, sides: number, bonus = sumOf()): Throw {
  const rolled = dice.roll(count, sides, label);
  return { dice: `${count === 1 ? '' : count}d${sides}`, rolled, typed: dice.typed, bonus, against: null };
}

export function totalOf({ rolled, bonus }: Throw): number {
  return rolled + bonus.value;
}

/** Ties succeed, and no face of the die passes or fails by itself. */
export function skillCheck(dice: Dice, label: string, bonus: Figure, dc: number): Check {
  return check(dice, label, bonus, { name: 'DC', figure: fixed('Difficulty', dc) });
}

export function attackRoll(dice: Dice, label: string, bonus: Figure, ac: Figure): Check {
  return withNaturals(check(dice, label, bonus, { name: 'AC', figure: ac }));
}

export function savingThrow(dice: Dice, label: string, bonus: Figure, dc: Figure): Check {
  return withNaturals(check(dice, label, bonus, { name: 'DC', figure: dc }));
}

/** The least face of the d20 with which an attack or a save succeeds. */
export function faceNeeded(bonus: Figure, target: Figure): number {
  return Math.min(20, Math.max(2, target.value - bonus.value));
}

function check(dice: Dice, label: string, bonus: Figure, against: NonNullable<Throw['against']>): Check {
  const roll = { ...throwDice(dice, label, 1, 20, bonus), against };
  const shortBy = against.figure.value - totalOf(roll);
  return { roll, total: totalOf(roll), passed: shortBy <= 0, shortBy };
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
