import type { RosterColumn } from './columns';

interface Doubt {
  column: RosterColumn;
  question: string;
  /** Why a value cannot be taken as it stands, and how to settle it in the file. */
  cause: string;
  /** A heading that matches `said` has given the answer. */
  answers: { answer: string; label: string; said?: RegExp }[];
}

/** Values that other games and editions write another way. The GM says which is meant; nothing is guessed. */
export const DOUBTS = {
  descendingAc: {
    column: 'ac',
    question: 'Is this AC ascending or descending?',
    cause: 'is below 10, so it may be a descending AC. Head the column “AC (descending)” or “AC (ascending)”',
    answers: [
      { answer: 'descending', label: 'Descending: convert as 20 − AC', said: /\bdesc/i },
      { answer: 'ascending', label: 'Ascending: worse than unarmoured', said: /\basc/i },
    ],
  },
  acWithGear: {
    column: 'ac',
    question: 'Gear and abilities add to AC. Does this AC already count them?',
    cause: 'may already count the unit’s gear and abilities. Call it “Total AC” if it does, or “Base AC” if not',
    answers: [
      { answer: 'total', label: 'Yes: it is the final AC', said: /total|final|with gear|includ/i },
      { answer: 'base', label: 'No: add them to it', said: /base|before|without/i },
    ],
  },
  percentileMorale: {
    column: 'morale',
    question: 'Morale runs to 20. Is this column a percentage?',
    cause: 'looks percentile, and Morale runs to 20. Give it out of 20, or head the column “Morale (percentile)”',
    answers: [
      { answer: 'percentile', label: 'Yes: divide by 5', said: /percent|%|100/i },
      { answer: 'mixed', label: 'Only where it is over 20' },
      { answer: 'capped', label: 'No: cap it at 20' },
    ],
  },
  moveInFeet: {
    column: 'move',
    question: 'A human’s move is 12. Is this column in feet?',
    cause: 'looks like feet, and a human’s move is 12. Convert it, or head the column “Move (rate)” if it is right',
    answers: [
      { answer: 'feet30', label: 'Feet, where a human has 30' },
      { answer: 'feet120', label: 'Feet, where a human has 120' },
      { answer: 'rate', label: 'Not feet: keep the numbers' },
    ],
  },
  speedOrMove: {
    column: 'speed',
    question: 'Is Speed the hexes marched in a day, or the soldiers’ move?',
    cause: 'may be hexes a day or the soldiers’ move. Head the column “Speed (hexes)” or “Move”',
    answers: [
      { answer: 'hexes', label: 'Hexes a day (4 for humans)', said: /hex/i },
      { answer: 'move', label: 'Move (12 for humans)' },
    ],
  },
  hdRange: {
    column: 'hd',
    question: 'A unit’s soldiers share one HD. Which end of a range is meant?',
    cause: 'is a range, and a unit’s soldiers share one HD. Give one number',
    answers: [
      { answer: 'lowest', label: 'The lowest' },
      { answer: 'highest', label: 'The highest' },
    ],
  },
} as const satisfies Record<string, Doubt>;

export type DoubtName = keyof typeof DOUBTS;
export type Answers = { [Name in DoubtName]?: (typeof DOUBTS)[Name]['answers'][number]['answer'] };
export const DOUBT_NAMES = Object.keys(DOUBTS) as DoubtName[];

export function answersInHeadings(headingOf: (column: RosterColumn) => string): Answers {
  const given = DOUBT_NAMES.flatMap((name) => {
    const { column, answers }: Doubt = DOUBTS[name];
    const found = answers.find(({ said }) => said?.test(headingOf(column)));
    return found ? [[name, found.answer]] : [];
  });
  return Object.fromEntries(given);
}

/** Stops the reading of one cell. Its message follows the value: “AC “x” is not a number”. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly doubt?: DoubtName,
  ) {
    super(message);
  }
}

export function unreadable(cause: string): never {
  throw new Unreadable(cause);
}

export function inDoubt(name: DoubtName): never {
  throw new Unreadable(DOUBTS[name].cause, name);
}
