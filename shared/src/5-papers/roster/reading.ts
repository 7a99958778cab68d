import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import type { RuleSet } from '../../2-rules/model/rule-set';
import { USUAL_RULE_SET } from '../../2-rules/rule-sets/rule-sets';
import { whyAside } from './asides';
import { isTie, type RosterColumn } from './columns';
import { ROSTER_DIALECTS } from './dialects';
import { type Answers, answersInHeadings } from './doubts';
import { passedOver, quoted, type RosterLine } from './lines';
import type { Mends } from './lists';
import { type HeadingProblem, headingProblems, type Matches, matchColumns } from './matching';
import { type Problem, RowReader, type RowReading } from './row';
import type { RosterSection, RosterTable } from './table';

/** Cells that the GM has typed again. */
type Retyped = Partial<Record<RosterColumn, string>>;

/** The GM's choices in the preview. */
interface Choices {
  answers?: Answers;
  matches?: Matches;
  mends?: Mends;
  /** By row number. */
  retyped?: ReadonlyMap<number, Retyped>;
  rules?: readonly CustomRule[];
  ruleSet?: RuleSet;
}

export interface ReadRow extends RowReading {
  number: number;
  /** Its name as written, which it has even while it cannot be read. */
  name: string;
  /** Hidden in its sheet, and so left out unless the GM takes it. */
  hidden: boolean;
}

export interface RosterReading {
  /** What is read from under each heading. */
  matches: Matches;
  /** Faults in the headings. While there are any, no row is read. */
  problems: HeadingProblem[];
  rows: ReadRow[];
  /** Everything that the table holds and that is in no row above. */
  remarks: string[];
}

export function readTable({ sections, remarks: outside }: RosterTable, choices: Choices = {}): RosterReading {
  const chosen = choices.matches ?? new Map();
  const { id: game } = choices.ruleSet ?? USUAL_RULE_SET;
  const matches = matchColumns(sections, chosen, game);
  const problems = headingProblems(sections, matches, chosen, game);
  const unread = [...matches].flatMap(([heading, column]) =>
    column ? [] : `The column ${quoted(heading)} is passed over`,
  );
  const read = problems.length > 0 ? [] : sections.map((section) => readSection(section, matches, choices));
  const remarks = [...unread, ...outside, ...read.flatMap((each) => each.remarks)];
  return { matches, problems, rows: read.flatMap((each) => each.rows), remarks };
}

export function hiddenRemark({ number, name }: ReadRow): string {
  return `Row ${number} is passed over: ${quoted(name)} is hidden in its sheet`;
}

function readSection(
  section: RosterSection,
  matches: Matches,
  choices: Choices,
): Pick<RosterReading, 'rows' | 'remarks'> {
  const { headings, statBlock = false } = section;
  const places = new Map<RosterColumn, number[]>();
  for (const [place, heading] of headings.entries()) {
    const column = matches.get(heading);
    if (column) places.set(column, [...(places.get(column) ?? []), place]);
  }
  const { mends = new Map(), rules = [], ruleSet = USUAL_RULE_SET } = choices;
  const offers = (column: RosterColumn): boolean => places.has(column);
  const rows: ReadRow[] = [];
  const remarks: string[] = [];
  for (const line of section.rows) {
    const retyped = choices.retyped?.get(line.number) ?? {};
    const placeOf = (column: RosterColumn): number =>
      places.get(column)?.find((place) => line.cells[place]) ?? places.get(column)?.[0] ?? -1;
    const written = (column: RosterColumn): string => line.cells[placeOf(column)] ?? '';
    const heading = (column: RosterColumn): string => headings[placeOf(column)] ?? '';
    const aside = whyAside(
      line,
      written,
      [...places.keys()].some((column) => !isTie(column) && written(column)),
    );
    if (aside) {
      remarks.push(passedOver(line, aside));
      continue;
    }
    const cell = (column: RosterColumn): string => retyped[column] ?? written(column);
    const answers = { ...answersInHeadings(heading), ...choices.answers };
    const reading = ROSTER_DIALECTS[ruleSet.id].read(
      new RowReader({ cell, heading, offers, statBlock, answers, mends, rules, ruleSet }),
    );
    const isShared = (column: RosterColumn): boolean =>
      !retyped[column] && Boolean(line.shared?.includes(placeOf(column)));
    const faults = [...strayCell(line, headings.length), ...secondRow(isShared, cell('name'))];
    rows.push({
      ...reading,
      ...(faults.length > 0 && { troops: null, problems: [...faults, ...reading.problems] }),
      number: line.number,
      name: reading.troops?.name ?? cell('name'),
      hidden: Boolean(line.hidden),
    });
  }
  return { rows, remarks };
}

function strayCell({ cells }: RosterLine, width: number): Problem[] {
  const stray = cells.slice(width).find((cell) => cell !== '');
  return stray
    ? [{ message: `${quoted(stray)} is past the last heading. Put a cell that holds commas in quotes` }]
    : [];
}

/** A unit that is merged down two rows, to give its lists room, must not be raised twice. */
function secondRow(isShared: (column: RosterColumn) => boolean, name: string): Problem[] {
  if (!isShared('name') || !(isShared('size') || isShared('men'))) return [];
  const message = `${quoted(name)} and its size are merged with the row above. Make them one row, or give each its own name`;
  return [{ column: 'name', value: name, message }];
}
