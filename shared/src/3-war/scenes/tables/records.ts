import { z } from 'zod';
import type { EntryId } from '../../../1-core/values/entry-ids';
import { entryIdField } from '../../../1-core/values/entry-ids';
import { nameField } from '../../../1-core/values/fields';
import { idOf } from '../../../1-core/values/ids';
import { modifierSchema } from '../creatures';
import { TABLES } from './all-tables';
import { type Column, cellField, type Table } from './table';

export interface CellAddress {
  table: EntryId;
  row: string;
  column: string;
}

export function findTable(id: EntryId): Table | undefined {
  return TABLES.find((table) => table.id === id);
}

/** The column of a cell that can be edited, if there is such a cell. */
export function columnAt({ table, row, column }: CellAddress): Column | undefined {
  const found = findTable(table);
  if (!found || !Object.hasOwn(found.rows, row) || !Object.hasOwn(found.columns, column)) return undefined;
  return found.rows[row]?.cells[column] === null ? undefined : found.columns[column];
}

export const cellAddressSchema = z.object({ table: entryIdField, row: nameField, column: nameField });

export const tableEditSchema = cellAddressSchema
  .extend({ id: idOf('tableEdit'), value: z.union([z.number(), z.string()]) })
  .refine((edit) => {
    const column = columnAt(edit);
    return column !== undefined && cellField(column).safeParse(edit.value).success;
  }, 'That value does not fit its table');

/** A situation that the GM can tick on any creature's morale checks. */
export const moraleModifierSchema = modifierSchema.extend({ id: idOf('moraleModifier') });
