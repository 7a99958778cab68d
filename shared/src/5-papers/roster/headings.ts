import { columnHeaded } from './columns';
import { letterOf, MAX_COLUMNS, type RosterLine } from './lines';

/** How far down the first headings are looked for, under titles and notes. */
export const TITLE_ROWS = 50;

/** How many of a roster's columns these cells name. A row with a bare number is a unit, whatever else it says. */
export function columnsNamedIn(cells: readonly string[]): number {
  const first = cells.slice(0, MAX_COLUMNS);
  const named = new Set(first.flatMap((cell) => columnHeaded(cell) ?? [])).size;
  return named < 4 && first.some(isNumber) ? 0 : named;
}

/** Headings written over two rows, as one row, if that is what these are. */
export function stacked(upper: RosterLine, lower: RosterLine | undefined): string[] | undefined {
  if (lower?.number !== upper.number + 1 || lower.cells.some(isNumber)) return undefined;
  const [above, below] = [columnsNamedIn(upper.cells), columnsNamedIn(lower.cells)];
  const taken = new Set(lower.cells.map((cell) => columnHeaded(cell)));
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, place) => {
    const [top = '', bottom = ''] = [upper.cells[place], lower.cells[place]];
    const column = columnHeaded(top);
    if (columnHeaded(bottom)) return bottom;
    if (columnHeaded(`${top} ${bottom}`) && !(column && taken.has(column))) return `${top} ${bottom}`.trim();
    return column && !taken.has(column) ? `${top} (${bottom})` : bottom || (column ? '' : top);
  });
  const onlyUnits = above > 1 && lower.cells.every((cell) => cell === '' || /^[([].*[)\]]$/.test(cell));
  return onlyUnits || columnsNamedIn(cells) > Math.max(above, below) ? cells : undefined;
}

/** A heading for each column, no two alike, so that the GM can say what any one of them holds. */
export function distinctHeadings(cells: readonly string[], width: number): string[] {
  const seen = new Map<string, number>();
  return Array.from({ length: width }, (_, place) => {
    const heading = cells[place]?.replace(/\s+/g, ' ') || `Column ${letterOf(place)}`;
    const count = (seen.get(heading) ?? 0) + 1;
    seen.set(heading, count);
    return count > 1 ? `${heading} (${count})` : heading;
  });
}

function isNumber(cell: string): boolean {
  return /^\s*[+-]?\d[\d.,]*\s*$/.test(cell);
}
