import type { Troops } from '../army/troops';
import { refuse } from '../campaign/result';
import { counted, listed } from '../figures/format';
import { readTable } from './reading';
import { tablesInFile } from './sources';
import type { Table } from './table';

export interface RosterRow {
  troops: Troops;
  notes: string[];
}

/** Reads a roster where nobody can be asked, so whatever is in doubt is refused with its cause. */
export async function readRoster(bytes: Uint8Array, fileName: string): Promise<RosterRow[]> {
  const tables = await tablesInFile(bytes, fileName);
  const { problems, rows } = readTable(onlyTable(tables));
  const faults = [
    ...problems.map(({ message }) => message),
    ...rows.flatMap((row) => row.problems.map(({ message }) => `Row ${row.number}: ${message}`)),
  ];
  const [first, ...others] = faults;
  if (first) refuse(others.length > 0 ? `${first} (and ${counted(others.length, 'more problem')})` : first);
  if (rows.length === 0) refuse('The roster has headings but no units');
  return rows.flatMap(({ troops, notes }) => (troops ? { troops, notes } : []));
}

function onlyTable(tables: Table[]): Table {
  const rosters = tables.filter((table) => readTable(table).rows.length > 0);
  if (rosters.length > 1) {
    const sheets = listed(rosters.map(({ sheet }) => `“${sheet}”`));
    refuse(`The sheets ${sheets} each hold a roster. Save one as its own file, or choose it in the app`);
  }
  return rosters[0] ?? (tables[0] as Table);
}
