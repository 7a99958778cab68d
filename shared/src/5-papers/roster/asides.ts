import type { RosterColumn } from './columns';
import { distinctCells, type RosterLine } from './lines';

const TOTAL = /^(grand |sub-? ?)?(totals?|sum|summe|gesamt|average):?$/i;
const NAMED_TOTAL = /^(sub-?)?totals?\b|\b(sub-?)?totals?:?$/i;
const REMARK = /^(#|\/\/|\*|(notes?|source)\s*:)/i;
const FIGURE = /^([\d½]|[IVX]+$)/;
/** A unit whose cells were joined by some other separator than the headings'. */
const RUN_TOGETHER = /([,;|\t] *\d+ *){2}|\s\d+\s+\d+(\s|$)/;

/** Why a row under the headings is no unit, if it is not. Whatever may be an unfinished unit is left to be asked about. */
export function whyAside(row: RosterLine, cell: (column: RosterColumn) => string, isRead: boolean): string | undefined {
  const contents = distinctCells(row);
  const [first = ''] = contents;
  if (!isRead) return 'is in no column that is read';
  const summed = /^[\d.,]*$/.test(cell('size'));
  const noDefence = cell('ac') === '' && cell('dv') === '';
  if (TOTAL.test(first) && (summed || noDefence)) return 'is a total';
  if (NAMED_TOTAL.test(first) && summed && noDefence) return 'is a total';
  const figures = (['size', 'men', 'hd', 'ac', 'acr', 'cr'] as const).filter((column) => FIGURE.test(cell(column)));
  if (REMARK.test(first) && figures.length === 0) return 'is a remark';
  const alone = contents.length === 1 && !RUN_TOGETHER.test(first);
  return alone && (first === cell('name') || first === row.cells[0]) ? 'has no figures' : undefined;
}
