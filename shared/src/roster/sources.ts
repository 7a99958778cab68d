import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { refuse } from '../campaign/result';
import { statBlockTable } from './stat-blocks';
import { delimitedTable, type Table, tableIn } from './table';
import { sheetsIn } from './workbook';

const MAX_MEGABYTES = 5;
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];
const NO_ROSTER =
  'A roster needs a row of headings (Name, Size or Men, HD and AC), or stat blocks that begin with Name';

/** Lets a caller refuse a huge file without reading it. */
export function checkRosterSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20) refuse(`A roster can be ${MAX_MEGABYTES} MB at most, and this is larger`);
}

/** The rosters in a file: one, or one for each worksheet that has headings. */
export async function tablesInFile(bytes: Uint8Array, fileName: string): Promise<Table[]> {
  checkRosterSize(bytes.length);
  if (/\.(xls|ods|numbers)$/i.test(fileName))
    refuse('That kind of spreadsheet cannot be read. Save it as .xlsx or CSV');
  if (/\.xls[xm]$/i.test(fileName)) return tablesInWorkbook(bytes);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (!encoding) refuse('That is not a text file. Save the roster as CSV or .xlsx');
  return [tableInText(legacyHookDecode(bytes, encoding))];
}

/** Delimited text, cells pasted from a spreadsheet, or stat blocks. */
export function tableInText(text: string): Table {
  checkRosterSize(text.length);
  if (text.trim() === '') refuse('The roster is empty');
  return delimitedTable(text) ?? statBlockTable(text) ?? refuse(NO_ROSTER);
}

async function tablesInWorkbook(bytes: Uint8Array): Promise<Table[]> {
  const tables = (await sheetsIn(bytes)).flatMap(({ sheet, grid }) => {
    const table = tableIn(grid) ?? statBlockTable(grid.map((cells) => cells.join('\t')).join('\n'));
    return table ? [{ ...table, sheet }] : [];
  });
  return tables.length > 0 ? tables : refuse(NO_ROSTER);
}
