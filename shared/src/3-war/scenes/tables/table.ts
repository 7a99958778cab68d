import type { z } from 'zod';
import { nameField, whole } from '../../../1-core/values/fields';
import type { War } from '../../campaign/war';
import { diceField } from '../d20';

/** Null where a column does not apply to a row. */
type Cell = number | string | null;
export type Cells = Record<string, Cell>;

export type Column = { label: string } & ({ kind: 'number'; least: number; most: number } | { kind: 'dice' | 'text' });

export interface Row<C extends Cells> {
  cells: C;
  /** Where this row's figures come from, if not from the table's source. */
  source?: string;
  /** The columns whose figures are ours, for want of the book's. */
  standIns?: readonly string[];
}

/** A table that the rule text lacks. A campaign stores only the cells that its GM has changed. */
export interface Table<Name extends string = string, C extends Cells = Cells> {
  title: string;
  about: string;
  source: string;
  /** The heading over the rows' names. */
  rowLabel: string;
  columns: Record<keyof C, Column>;
  rows: Record<Name, Row<C>>;
}

export function numbers(label: string, least: number, most: number): Column {
  return { label, kind: 'number', least, most };
}

export function cellField(column: Column): z.ZodType<number | string> {
  if (column.kind === 'number') return whole(column.least, column.most);
  return column.kind === 'dice' ? diceField : nameField;
}

/** A row as this campaign has it. */
export function cellsOf<Name extends string, C extends Cells>(war: War, table: Table<Name, C>, row: Name): C {
  const edits = war.all('tableEdit').filter((edit) => edit.table === table.title && edit.row === row);
  return { ...table.rows[row].cells, ...Object.fromEntries(edits.map(({ column, value }) => [column, value])) };
}

export function rowNames<Name extends string, C extends Cells>(table: Table<Name, C>): Name[] {
  return Object.keys(table.rows) as Name[];
}

/** Rows that all come from the table's own source. */
export function plainRows<Name extends string, C extends Cells>(rows: Record<Name, C>): Record<Name, Row<C>> {
  const entries = Object.entries<C>(rows).map(([name, cells]) => [name, { cells }]);
  return Object.fromEntries(entries) as Record<Name, Row<C>>;
}
