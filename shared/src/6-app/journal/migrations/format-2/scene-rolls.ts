import { eachRecord } from '../rewrites';
import { packTerm } from './labels';

interface OldFigure {
  terms: { label: string; amount: number; cancelled?: string }[];
}

interface OldRoll {
  dice: string;
  rolled: number;
  typed: boolean;
  bonus: OldFigure;
  against: { name: 'AC' | 'DC'; figure: OldFigure } | null;
}

interface OldLine {
  roll?: OldRoll;
  each?: { typed: boolean }[];
}

/** A scene's rolls take the shape that all logs share. */
export const packSceneRolls = eachRecord(['sceneLog'], (log) => ({
  ...log,
  lines: (log.lines as OldLine[]).map((line) => ({
    ...line,
    ...(line.roll && { roll: packRoll(line.roll) }),
    ...(line.each && { each: line.each.map(({ typed, ...die }) => ({ ...die, ...(typed && { typed }) })) }),
  })),
}));

function packRoll({ dice, rolled, typed, bonus, against }: OldRoll): object {
  return {
    ...(dice !== 'd20' && { dice }),
    rolled,
    ...(typed && { typed }),
    ...(bonus.terms.length > 0 && { bonus: packFigure(bonus) }),
    ...(against && { [against.name.toLowerCase()]: packFigure(against.figure) }),
  };
}

function packFigure({ terms }: OldFigure): unknown[] {
  return terms.map(({ label, amount, cancelled }) => packTerm([label, amount, cancelled]));
}
