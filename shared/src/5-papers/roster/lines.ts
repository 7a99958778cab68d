/** A row of a sheet or a text that holds something. Empty rows are never kept, so a sparse sheet stays small. */
export interface RosterLine {
  /** Its row in the spreadsheet, or its first line in a list of stat blocks. */
  number: number;
  cells: string[];
  hidden?: boolean;
  /** The places of the cells that are merged with the row above. */
  shared?: number[];
}

export const MAX_COLUMNS = 200;
/** What a workbook's formula is read as when no result was saved with it. */
export const NO_RESULT = '#UNCALCULATED!';
const LONGEST_QUOTE = 60;

/** Without the invisible characters that web pages and exports leave behind. */
export function tidy(cell: string): string {
  return cell
    .replace(/[\0\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim();
}

/** Nothing, or only the dashes and fences around a table copied from a wiki or a chat. */
export function isBlank(cell: string): boolean {
  return /^[\s:=-]*$|^```\w*$/.test(cell);
}

/** The different things that a row says. A cell merged across it says one. */
export function distinctCells({ cells }: RosterLine): string[] {
  return [...new Set(cells)].filter((cell) => cell !== '');
}

/** Text from the file as a message shows it. */
export function quoted(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return `“${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}”`;
}

/** Tells the GM of a row that is not read. `why` follows the row's text: “is a total”. */
export function passedOver(line: RosterLine, why: string): string {
  return `Row ${line.number} is passed over: ${quoted(distinctCells(line).join(', '))} ${why}`;
}

/** A column as a spreadsheet letters it. */
export function letterOf(place: number): string {
  return `${place < 26 ? '' : letterOf(Math.floor(place / 26) - 1)}${String.fromCharCode(65 + (place % 26))}`;
}
