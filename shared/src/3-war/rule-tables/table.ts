import type { EntryId } from '../../1-core/values/entry-ids';
import type { War } from '../campaign/war';

/** Null where a column does not apply to a row. */
type Cell = number | string | null;
type Cells = Record<string, Cell>;

export type RuleColumn = { label: string } & (
  | { kind: 'number'; least: number; most: number }
  | { kind: 'dice' | 'text' }
);

export interface Row<C extends Cells> {
  name: string;
  cells: C;
  /** Where this row's figures come from, if not from the table's source. */
  source?: string;
  /** The columns whose figures are ours, for want of the book's. */
  standIns?: readonly string[];
}

/** A table that the GM can edit. A campaign stores only the cells that its GM has changed. */
export interface RuleTable<RowId extends string = string, C extends Cells = Cells> {
  id: EntryId;
  title: string;
  about: string;
  source: string;
  /** The heading over the rows' names. */
  rowLabel: string;
  columns: Record<keyof C, RuleColumn>;
  /** By their ids. */
  rows: Record<RowId, Row<C>>;
}

export function numbers(label: string, least: number, most: number): RuleColumn {
  return { label, kind: 'number', least, most };
}

/** A row as this campaign has it. */
export function cellsOf<RowId extends string, C extends Cells>(war: War, table: RuleTable<RowId, C>, row: RowId): C {
  const edits = war.all('tableEdit').filter((edit) => edit.table === table.id && edit.row === row);
  if (edits.length === 0) return table.rows[row].cells;
  return { ...table.rows[row].cells, ...Object.fromEntries(edits.map(({ column, value }) => [column, value])) };
}

export function rowIds<RowId extends string, C extends Cells>(table: RuleTable<RowId, C>): RowId[] {
  return Object.keys(table.rows) as RowId[];
}

/** Rows that all come from the table's own source, each with its name. */
export function namedRows<RowId extends EntryId, C extends Cells>(
  rows: Record<RowId, [name: string, cells: C]>,
): Record<RowId, Row<C>> {
  const entries = Object.entries<[string, C]>(rows).map(([id, [name, cells]]) => [id, { name, cells }]);
  return Object.fromEntries(entries) as Record<RowId, Row<C>>;
}

/** The same for rows that go by a number or by a fixed word, such as a size. */
export function plainRows<RowId extends string, C extends Cells>(rows: Record<RowId, C>): Record<RowId, Row<C>> {
  const entries = Object.entries<C>(rows).map(([name, cells]) => [name, { name, cells }]);
  return Object.fromEntries(entries) as Record<RowId, Row<C>>;
}
