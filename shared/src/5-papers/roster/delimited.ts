import Papa from 'papaparse';
import { refuse } from '../../1-core/values/result';
import { columnsNamedIn, TITLE_ROWS } from './headings';
import { isBlank, type RosterLine, tidy } from './lines';

const SEPARATORS = ['\t', ',', ';', '|'];

/**
 * The rows of a text with headings. The separator is the one under which the headings make most sense, which counting
 * separators cannot tell.
 */
export function delimitedLines(text: string, pasted: boolean): RosterLine[] | undefined {
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(strictlyQuoted(text, delimiter, pasted), { delimiter, newline: '\n', preview });
  const scores = SEPARATORS.map((each) => Math.max(0, ...parse(each, TITLE_ROWS).data.map(columnsNamedIn)));
  const best = Math.max(...scores);
  if (best < 2) return undefined;
  const { data, errors } = parse(SEPARATORS[scores.indexOf(best)] ?? ',');
  const [error] = errors;
  if (error) {
    refuse(
      `Row ${(error.row ?? 0) + 1} has a stray quotation mark. Put the whole cell in quotes and double those inside`,
    );
  }
  return data.flatMap((cells, index) => (cells.every(isBlank) ? [] : { number: index + 1, cells: cells.map(tidy) }));
}

/** People type spaces around a quoted cell, and begin names with a quotation mark, as in `"Iron" Guard`. */
function strictlyQuoted(text: string, separator: string, pasted: boolean): string {
  const tabbed = separator === '\t';
  const inner = tabbed ? '[^"\\t]*' : '[^"]*';
  const wellQuoted = `("${inner}(?:""${inner})*") *(?=[${separator}\\n]|$)`;
  const opensWithQuote = new RegExp(`(^|[${separator}\\n]) *(?:${wellQuoted}|("[^${separator}\\n]*))`, 'g');
  // A spreadsheet copies a cell as it stands, unless the cell has several lines.
  const asCopied = pasted && tabbed && !text.trimStart().startsWith('"');
  const literal = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  return text.replace(opensWithQuote, (_, before: string, whole: string | undefined, loose: string) => {
    if (whole) return before + (asCopied && !/[\n,;]|""/.test(whole) ? literal(whole) : whole);
    const paired = loose.split('"').length % 2 === 1;
    return before + (tabbed || paired ? literal(loose) : loose);
  });
}
