import { counted, listed } from '../../1-core/text/format';
import { sameName } from '../../1-core/text/names';
import { refuse } from '../../1-core/values/result';
import type { RuleSetId } from '../../2-rules/model/shapes';
import type { Troops } from '../../2-rules/model/troops';
import { ruleSetIn } from '../../2-rules/rule-sets/rule-sets';
import { quoted } from './lines';
import { hiddenRemark, readTable } from './reading';
import type { RowReading } from './row';
import { fileSource, type RosterSource } from './sources';

export interface ImportedRow extends Omit<RowReading, 'troops' | 'problems'> {
  troops: Troops;
}

export interface ImportedRoster {
  rows: ImportedRow[];
  /** What the file holds that was not read, and what was assumed about it. */
  remarks: string[];
}

export interface RosterOptions {
  encoding?: string;
  sheet?: string;
  rules?: RuleSetId;
}

/** Reads a roster where nobody can be asked, so whatever is in doubt is refused with its cause. */
export function readRoster(bytes: Uint8Array, fileName: string, options: RosterOptions = {}): ImportedRoster {
  const source = fileSource(bytes, fileName, options.encoding);
  const table = chosenTable(source, options.sheet);
  const reading = readTable(table, { ruleSet: ruleSetIn({ ruleSet: options.rules }) });
  const rows = reading.rows.filter(({ hidden }) => !hidden);
  const [first, ...others] = [
    ...reading.problems.map(({ message }) => message),
    ...rows.flatMap((row) => row.problems.map(({ message }) => `Row ${row.number}: ${message}`)),
  ];
  if (first) refuse(others.length > 0 ? `${first} (and ${counted(others.length, 'more problem')})` : first);
  const remarks = [
    ...reading.rows.filter(({ hidden }) => hidden).map(hiddenRemark),
    ...reading.remarks,
    ...source.tables.filter((each) => each !== table).map((each) => `The sheet ${sheetName(each)} is passed over`),
    ...source.remarks,
  ];
  if (rows.length === 0) refuse(['The roster has headings but no troops', ...remarks.slice(0, 1)].join('. '));
  if (!options.encoding && source.encoding?.startsWith('windows')) {
    remarks.push(`The text is read as ${source.encoding}. If a name looks wrong, give another with --encoding`);
  }
  return {
    rows: rows.flatMap(({ troops, ties, leader, notes }) =>
      troops ? { troops, ties, notes, ...(leader && { leader }) } : [],
    ),
    remarks,
  };
}

function chosenTable({ tables }: RosterSource, wanted: string | undefined): RosterSource['tables'][number] {
  const names = listed(tables.map(sheetName));
  if (wanted !== undefined) {
    const found = tables.find(({ sheet }) => sheet !== undefined && sameName(sheet, wanted));
    const choice = tables[0]?.sheet === undefined ? 'Only a workbook has sheets' : `There is one on ${names}`;
    return found ?? refuse(`No sheet called ${quoted(wanted)} holds a roster. ${choice}`);
  }
  const inView = tables.filter(({ hidden }) => !hidden);
  const [only, ...others] = inView.length > 0 ? inView : tables;
  return only && others.length === 0 ? only : refuse(`The sheets ${names} each hold a roster. Choose one with --sheet`);
}

function sheetName({ sheet = '', hidden }: RosterSource['tables'][number]): string {
  return `${quoted(sheet)}${hidden ? ' (hidden)' : ''}`;
}
