import { type CellObject, type Range, read, SSF, utils, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { Halt, refuse } from '../../1-core/values/result';
import { letterOf, MAX_COLUMNS, NO_RESULT, quoted, type RosterLine, tidy } from './lines';
import { uncompressed } from './unpack';

const DAMAGED = 'That workbook is damaged, protected by a password, or not really .xlsx. Save it again, or as CSV';

const STRUCK =
  'Some text in this workbook is struck through, and is read like any other. Leave out any row that you had struck off';

interface Worksheet {
  name: string;
  hidden: boolean;
  lines: RosterLine[];
  /** What the sheet holds beside its lines, or hides. */
  remarks: string[];
}

/** Each worksheet that holds something, with its cells as the GM sees them. */
export function sheetsIn(bytes: Uint8Array): Worksheet[] {
  try {
    const archive = uncompressed(bytes);
    // Hidden rows and columns are reported only with the styles.
    const book = read(archive, { cellNF: true, cellStyles: true, cellHTML: false, sheetStubs: true });
    // A formula with no saved result is reported as 0, unless formulas are left unread.
    let results: WorkBook | undefined;
    const hasResult = (sheet: string, address: string): boolean => {
      results ??= read(archive, { cellFormula: false, cellHTML: false });
      return results.Sheets[sheet]?.[address] !== undefined;
    };
    return book.SheetNames.flatMap((name, index) => {
      const sheet = book.Sheets[name] ?? refuse(DAMAGED);
      if (sheet['!type'] === 'chart') return [];
      const contents = contentsOf(sheet, (address) => hasResult(name, address));
      if (strikesThrough(book, sheet)) contents.remarks.unshift(STRUCK);
      return contents.lines.length > 0
        ? { name, hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden), ...contents }
        : [];
    });
  } catch (error) {
    if (error instanceof Halt) throw error;
    return refuse(DAMAGED);
  }
}

/** The library lists a workbook's fonts, but does not say which cell has which. */
function strikesThrough(
  { Styles }: WorkBook & { Styles?: { Fonts?: { strike?: unknown }[] } },
  sheet: WorkSheet,
): boolean {
  const inRichText = (cell?: CellObject): boolean => /<strike( val="(1|true)")? ?\/>/.test(cell?.r ?? '');
  return Styles?.Fonts?.some(({ strike }) => strike) || Object.values(sheet).some(inRichText);
}

function contentsOf(sheet: WorkSheet, hasResult: (address: string) => boolean): Pick<Worksheet, 'lines' | 'remarks'> {
  const rows = new Map<number, RosterLine>();
  const remarks: string[] = [];
  const hiddenColumns = new Set<number>();
  for (const address of Object.keys(sheet).filter((key) => !key.startsWith('!'))) {
    const cell: CellObject = sheet[address];
    const text = cell.f && !cell.v && cell.t !== 's' && !hasResult(address) ? NO_RESULT : tidy(textOf(cell));
    for (const { t } of cell.c ?? []) remarks.push(`The comment on ${address} is passed over: ${quoted(t)}`);
    if (text === '') continue;
    const { r, c } = utils.decode_cell(address);
    if (c >= MAX_COLUMNS) {
      remarks.push(`Cell ${address} is passed over: ${quoted(text)} is beyond the first ${MAX_COLUMNS} columns`);
      continue;
    }
    const line = rows.get(r) ?? { number: r + 1, cells: [], hidden: sheet['!rows']?.[r]?.hidden };
    rows.set(r, line);
    put(line, c, text);
    if (sheet['!cols']?.[c]?.hidden) hiddenColumns.add(c);
  }
  const lines = [...rows.values()].sort((a, b) => a.number - b.number);
  for (const merge of sheet['!merges'] ?? []) spread(merge, rows, lines.at(-1)?.number ?? 0);
  for (const place of hiddenColumns) remarks.push(`Column ${letterOf(place)} is hidden, and is taken like any other`);
  return { lines, remarks };
}

/** A merged cell holds for every row and column that it covers. A row with nothing of its own stays empty. */
function spread({ s: start, e: end }: Range, rows: ReadonlyMap<number, RosterLine>, height: number): void {
  const text = rows.get(start.r)?.cells[start.c];
  if (!text) return;
  for (let r = start.r; r <= Math.min(end.r, height); r++) {
    const line = rows.get(r);
    for (let c = start.c; line && c <= Math.min(end.c, MAX_COLUMNS - 1); c++) {
      put(line, c, text);
      if (r > start.r) line.shared = [...(line.shared ?? []), c];
    }
  }
}

function put({ cells }: RosterLine, place: number, text: string): void {
  while (cells.length < place) cells.push('');
  cells[place] = text;
}

/** A format counts where it gives a number its meaning, as a date, a percentage or "30 ft" does, but not where it rounds. */
function textOf({ t: type, v: value, w: shown, z: format }: CellObject): string {
  if (type === 'e') return shown ?? '#VALUE!';
  if (typeof value !== 'number') return shown ?? String(value ?? '');
  if (format && SSF.is_date(format)) return SSF.format('yyyy-mm-dd', value) || '########';
  if (shown && /[%'′\p{L}]/u.test(shown.replace(/E[+-]\d+$/, ''))) return shown;
  return String(Number(value.toPrecision(15)));
}
