import Papa from 'papaparse';

type Cell = string | number;

/**
 * Where a formula could begin: at the start of a cell, and after anything at which a spreadsheet set to another
 * separator would cut the cell. Apostrophes that are already there gain one more, so that `unescapeCell` gives them back.
 */
const FORMULA_START = /^(?='*[\t\r])|(?<=^|[,;\t\r\n])(?=['"]*[=+\-@])/g;
const ESCAPE = /^'(?='*[\t\r])|(?<=^|[,;\t\r\n])'(?=['"]*[=+\-@])/g;

/** Without this mark Excel reads the file in a legacy code page. So it does after a `sep=` line, which is why there is none. */
const BYTE_ORDER_MARK = '\uFEFF';

/**
 * A table for a spreadsheet. Text that could run as a formula gains an apostrophe; numbers stay numbers.
 * Where decimals take a comma, Excel splits on semicolons, so the file is written that way.
 */
export function toCsv(header: readonly string[], rows: readonly (readonly Cell[])[], locale: string): string {
  const decimalComma = new Intl.NumberFormat(locale).format(0.5).includes(',');
  const written = (cell: Cell): string =>
    typeof cell === 'number' ? String(cell).replace('.', decimalComma ? ',' : '.') : cell.replace(FORMULA_START, "'");
  const table = [header, ...rows].map((cells) => cells.map(written));
  const quotes = (cell: string): boolean => /^'|[;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { delimiter: decimalComma ? ';' : ',', quotes })}\r\n`;
}

/** A cell's text as it was before `toCsv` made it inert. */
export function unescapeCell(cell: string): string {
  return cell.replace(ESCAPE, '');
}
