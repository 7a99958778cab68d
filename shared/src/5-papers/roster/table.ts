import { counted, plain } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import { columnsNamedIn, distinctHeadings, stacked, TITLE_ROWS } from './headings';
import { MAX_COLUMNS, passedOver, type RosterLine } from './lines';

const MAX_ROSTER_UNITS = 2000;

/** Rows under one set of headings. */
export interface RosterSection {
  headings: string[];
  rows: RosterLine[];
  /** A stat block gives the finished unit's figures, where a table gives the soldiers'. */
  statBlock?: boolean;
}

/** A roster's text, before any value in it is understood. */
export interface RosterTable {
  sections: RosterSection[];
  /** What is in no section. */
  remarks: string[];
}

/**
 * Begins a section at each row of headings. In `separated` text, a cell beyond the headings shows that a separator has
 * split a cell in two, so it is given no column.
 */
export function tableIn(lines: readonly RosterLine[], separated: boolean): RosterTable | undefined {
  const best = Math.max(0, ...lines.slice(0, TITLE_ROWS).map(({ cells }) => columnsNamedIn(cells)));
  if (best < 2) return undefined;
  // Two words such as "Army" and "Level" may meet in a title.
  const least = Math.min(best, 3);
  const found: { head: RosterLine; rows: RosterLine[] }[] = [];
  const remarks: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as RosterLine;
    const both = stacked(line, lines[index + 1]);
    const cells = both ?? line.cells;
    if (columnsNamedIn(cells) >= least) {
      found.push({ head: { ...line, cells }, rows: [] });
      if (both) index++;
    } else if (found.length === 0) remarks.push(passedOver(line, 'is above the headings'));
    else found.at(-1)?.rows.push(line);
  }
  const filled = found.filter(({ rows }) => rows.length > 0);
  for (const { head, rows } of found)
    if (rows.length === 0 && filled.length > 0) remarks.push(passedOver(head, 'has no rows under it'));
  const sections = (filled.length > 0 ? filled : found.slice(-1)).map(({ head, rows }) => {
    if (head.cells.findLastIndex((cell) => cell !== '') >= MAX_COLUMNS) {
      refuse(`A roster can have ${counted(MAX_COLUMNS, 'column')}, and this has more`);
    }
    const width = (separated ? [] : rows).reduce((most, row) => Math.max(most, row.cells.length), head.cells.length);
    return { headings: distinctHeadings(head.cells, Math.min(width, MAX_COLUMNS)), rows };
  });
  return withinLimits({ sections, remarks });
}

export function withinLimits(table: RosterTable): RosterTable {
  const rows = table.sections.reduce((sum, section) => sum + section.rows.length, 0);
  if (rows > MAX_ROSTER_UNITS) {
    refuse(`A roster can hold ${counted(MAX_ROSTER_UNITS, 'row')}, and this has ${plain(rows)}`);
  }
  return table;
}
