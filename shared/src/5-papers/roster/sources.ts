import { refuse } from '../../1-core/values/result';
import { columnHeaded } from './columns';
import { delimitedLines } from './delimited';
import { ROSTER_DIALECTS } from './dialects';
import { decode } from './encodings';
import { columnsNamedIn } from './headings';
import { quoted, type RosterLine } from './lines';
import { type RosterTable, tableIn } from './table';
import { sheetsIn } from './workbook';

const MAX_MEGABYTES = 5;
const NO_ROSTER = 'A roster needs a row of headings (Name, Size or Men, and either HD and AC or ACR), or stat blocks';

/** A file or a paste, as far as it can be read without the GM. */
export interface RosterSource {
  /** One for a text. A workbook has one for each sheet with a roster, those in view first. */
  tables: (RosterTable & { sheet?: string; hidden?: boolean })[];
  /** The sheets that hold something else. */
  remarks: string[];
  /** What a text file was decoded from. */
  encoding?: string;
}

/** Lets a caller refuse a huge file without reading it. */
export function checkRosterSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20) refuse(`A roster can be ${MAX_MEGABYTES} MB at most, and this is larger`);
}

export function fileSource(bytes: Uint8Array, fileName: string, chosenEncoding?: string): RosterSource {
  checkRosterSize(bytes.length);
  if (/\.(xlsb?|ods|numbers)$/i.test(fileName))
    refuse('That kind of spreadsheet cannot be read. Save it as .xlsx or CSV');
  if (/\.xls[xm]$/i.test(fileName)) return workbookSource(bytes);
  const { text, encoding } = decode(bytes, chosenEncoding);
  return { tables: [tableInText(text, false)], remarks: [], encoding };
}

export function pastedSource(text: string): RosterSource {
  checkRosterSize(text.length);
  return { tables: [tableInText(text, true)], remarks: [] };
}

function tableInText(given: string, pasted: boolean): RosterTable {
  const text = given.replace(/\r\n?/g, '\n');
  if (text.trim() === '') refuse('The roster is empty');
  const lines = delimitedLines(text, pasted);
  const table = lines && tableIn(lines, true);
  if (table && isSurelyATable(table)) return table;
  const whole = text.split('\n').flatMap((line, index) => (line ? { number: index + 1, cells: [line] } : []));
  return statBlockTable(whole) ?? table ?? refuse(NO_ROSTER);
}

/** Two entries of a stat block's list may pass for headings, as “hex (healing), ranged” does. */
function isSurelyATable({ sections }: RosterTable): boolean {
  return sections.some(
    ({ headings }) => columnsNamedIn(headings) > 2 || headings.some((heading) => columnHeaded(heading) === 'name'),
  );
}

function statBlockTable(lines: readonly RosterLine[]): RosterTable | undefined {
  return Object.values(ROSTER_DIALECTS).reduce<RosterTable | undefined>(
    (found, each) => found ?? each.statBlocks(lines),
    undefined,
  );
}

function workbookSource(bytes: Uint8Array): RosterSource {
  const source: RosterSource = { tables: [], remarks: [] };
  for (const { name, hidden, lines, remarks } of sheetsIn(bytes)) {
    const table = tableIn(lines, false) ?? statBlockTable(lines);
    if (table?.sections.some(({ rows }) => rows.length > 0)) {
      source.tables.push({ ...table, sheet: name, hidden, remarks: [...table.remarks, ...remarks] });
    } else source.remarks.push(`The sheet ${quoted(name)} is passed over: it has no troops under a roster’s headings`);
  }
  source.tables.sort((a, b) => Number(a.hidden) - Number(b.hidden));
  return source.tables.length > 0 ? source : refuse(NO_ROSTER);
}
