import { type FigureName, troopFigures } from '../army/figures';
import type { Troops } from '../army/troops';
import type { CustomRule } from '../catalogue/records';
import { listed, plain } from '../figures/format';
import { type Column, columnNear, columnOf, headingOf } from './columns';
import { type Answers, answersInHeadings, DOUBT_NAMES, type DoubtName, Unreadable } from './doubts';
import { RowReader, type RowReading } from './row';
import type { Table, TableRow } from './table';
import { readStated } from './values';

/** The GM's choices in the preview. */
interface Choices {
  answers?: Answers;
  /** What a column holds, by its place, where the heading is not taken at its word. Null passes it over. */
  columns?: ReadonlyMap<number, Column | null>;
  rules?: readonly CustomRule[];
}

interface HeadingProblem {
  message: string;
  /** The heading to pass over, where that would settle it. */
  place?: number;
}

export interface Reading {
  /** What is read from under each heading. */
  columns: (Column | null)[];
  /** Faults in the headings. While there are any, no row is read. */
  problems: HeadingProblem[];
  /** What the GM must be asked, or has been. */
  doubts: DoubtName[];
  rows: (TableRow & RowReading)[];
}

const REQUIRED: Column[][] = [['name'], ['size', 'men'], ['hd', 'unitHd'], ['ac']];
const STATED = ['unitHd', 'hp', 'om', 'consumption'] as const satisfies (Column & FigureName)[];

export function readTable({ headings, rows }: Table, choices: Choices = {}): Reading {
  const { answers: given = {}, columns: chosen = new Map(), rules = [] } = choices;
  const columns = headings.map((heading, place) => (chosen.has(place) ? chosen.get(place) : columnOf(heading)) ?? null);
  const problems = headingProblems(headings, columns, chosen);
  if (problems.length > 0) return { columns, problems, doubts: [], rows: [] };

  const under =
    (cells: string[]) =>
    (column: Column): string =>
      cells[columns.indexOf(column)] ?? '';
  const answers = { ...answersInHeadings(under(headings)), ...given };
  const read = rows
    .filter((row) => !isAside(row, under(row.cells)))
    .map((row) => {
      const reading = new RowReader(under(row.cells), answers, rules).read();
      const stray = row.cells.find((cell, place) => cell !== '' && place >= headings.length);
      if (stray) {
        const message = `“${stray.slice(0, 60)}” is past the last heading. Put a cell that holds commas in quotes`;
        return { ...row, ...reading, troops: null, problems: [{ message }, ...reading.problems] };
      }
      const differences = reading.troops ? statedDifferences(reading.troops, under(row.cells), rules) : [];
      return { ...row, ...reading, notes: [...reading.notes, ...differences] };
    });
  const raised = new Set(read.flatMap((row) => row.problems.map(({ doubt }) => doubt)));
  return { columns, problems, doubts: DOUBT_NAMES.filter((name) => raised.has(name) || given[name]), rows: read };
}

function headingProblems(
  headings: string[],
  columns: (Column | null)[],
  chosen: ReadonlyMap<number, unknown>,
): HeadingProblem[] {
  const quoted = (place: number): string => `“${headings[place]?.slice(0, 60)}”`;
  const problems = columns.flatMap((column, place): HeadingProblem | [] => {
    const first = column ? columns.indexOf(column) : place;
    if (column && first < place) {
      return { place, message: `${quoted(first)} and ${quoted(place)} are both ${headingOf(column)}. Keep one` };
    }
    const near = column || chosen.has(place) ? undefined : columnNear(headings[place] ?? '');
    if (!near || columns.includes(near)) return [];
    return {
      place,
      message: `The heading ${quoted(place)} is not known. If it means ${headingOf(near)}, call it that`,
    };
  });
  const absent = REQUIRED.filter((any) => !any.some((column) => columns.includes(column)));
  const names = absent.map(([column]) => (column === 'size' ? 'Size (or Men)' : headingOf(column as Column)));
  return names.length > 0 ? [...problems, { message: `There is no column for ${listed(names, 'or')}` }] : problems;
}

/** A total or a remark. A lone name is not one: it may be a unit that was left unfinished. */
function isAside({ cells }: TableRow, cell: (column: Column) => string): boolean {
  const filled = cells.filter((each) => each !== '');
  const [first = ''] = filled;
  if (/^(grand |sub-?)?(totals?|sum):?$/i.test(first))
    return cell('size') === '' || cell('ac') === '' || /^\d+$/.test(cell('size'));
  return cell('ac') === '' && /^(#|\/\/|\*|(notes?|source)\s*:)/i.test(first);
}

/** A stat block also gives figures that the rules derive. Ours are used, and the GM is told where they differ. */
function statedDifferences(troops: Troops, cell: (column: Column) => string, custom: readonly CustomRule[]): string[] {
  const stated = STATED.filter((column) => cell(column) !== '');
  if (stated.length === 0) return [];
  const figures = troopFigures(troops, { custom });
  return stated
    .filter((column) => statedValue(cell(column)) !== figures[column].value)
    .map(
      (column) =>
        `${headingOf(column)} is given as ${cell(column).slice(0, 60)}; the rules make it ${plain(figures[column].value)}`,
    );
}

function statedValue(cell: string): number | undefined {
  try {
    return readStated(cell);
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
