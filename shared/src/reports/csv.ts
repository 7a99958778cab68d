import Papa from 'papaparse';

type Cell = string | number;

/**
 * Papa Parse's own pattern lets a formula through when the cell has a second line.
 * Apostrophes that are already there gain one more, so that `unescapeCell` gives them back.
 */
const FORMULA = /^'*[=+\-@\t\r]/;

/** Without this mark Excel reads the file in a legacy code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A table for a spreadsheet. Text that could run as a formula gains a leading apostrophe; numbers stay numbers. */
export function toCsv(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}

/** A cell's text as it was before `toCsv` made it inert. */
export function unescapeCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}
