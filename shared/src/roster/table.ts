import Papa from 'papaparse';
import { refuse } from '../campaign/result';
import { counted } from '../figures/format';
import { columnOf } from './columns';

const MAX_ROSTER_UNITS = 2000;
const MAX_COLUMNS = 200;
/** How far down the headings are looked for, under titles and notes. */
const TITLE_ROWS = 50;
/** People type a space after a comma, and a quotation mark after a space would not open a quoted cell. */
const PADDED_QUOTES = /(^|[,;\t]) *("[^"]*(?:""[^"]*)*") *(?=[,;\t]|$)/gm;

export interface TableRow {
  /** Its row in the spreadsheet, or its first line in a list of stat blocks. */
  number: number;
  cells: string[];
}

/** A roster's text, in rows under its headings, before any of it is understood. */
export interface Table {
  /** The worksheet that it came from. */
  sheet?: string;
  headings: string[];
  rows: TableRow[];
}

/** The rows under the row that names the most columns, if any row names two. */
export function tableIn(grid: readonly string[][]): Table | undefined {
  const scores = grid.slice(0, TITLE_ROWS).map(columnsNamedIn);
  const best = Math.max(0, ...scores);
  if (best < 2) return undefined;
  const top = scores.indexOf(best);
  const headings = (grid[top] ?? []).map(tidy);
  const rows = grid
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ number, cells }) => number > top + 1 && !cells.every(isRule) && columnsNamedIn(cells) < best);
  return withinLimits({ headings, rows: rows.map(({ number, cells }) => ({ number, cells: cells.map(tidy) })) });
}

/** The separator is the one under which the headings make most sense, which counting separators cannot tell. */
export function delimitedTable(text: string): Table | undefined {
  const lines = text.replace(/\r\n?/g, '\n').replace(PADDED_QUOTES, '$1$2');
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(lines, { delimiter, newline: '\n', preview });
  const score = (delimiter: string): number => Math.max(0, ...parse(delimiter, TITLE_ROWS).data.map(columnsNamedIn));
  const [delimiter = ','] = ['\t', ',', ';', '|'].sort((a, b) => score(b) - score(a));
  const { data, errors } = parse(delimiter);
  const table = tableIn(data);
  const [error] = errors;
  if (table && error) {
    refuse(
      `Row ${(error.row ?? 0) + 1} has a stray quotation mark. Put the whole cell in quotes and double those inside`,
    );
  }
  return table;
}

export function withinLimits(table: Table): Table {
  if (table.rows.length > MAX_ROSTER_UNITS) {
    refuse(`A roster can hold ${counted(MAX_ROSTER_UNITS, 'unit')}, and this has ${counted(table.rows.length, 'row')}`);
  }
  if (table.headings.findLastIndex((heading) => heading !== '') >= MAX_COLUMNS) {
    refuse(`A roster can have ${counted(MAX_COLUMNS, 'column')}, and this has more`);
  }
  return table;
}

function columnsNamedIn(cells: readonly string[]): number {
  return new Set(cells.slice(0, MAX_COLUMNS).flatMap((cell) => columnOf(cell) ?? [])).size;
}

/** An empty cell, or the dashes and fences around a table copied from a wiki or a chat. */
function isRule(cell: string): boolean {
  return /^[\s:=-]*$|^```\w*$/.test(cell);
}

/** Without the invisible characters that web pages and exports leave behind. */
export function tidy(cell: string): string {
  return cell
    .replace(/[\0\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim();
}
