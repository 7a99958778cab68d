import { z } from 'zod';
import { type EntryId, entryIdField } from '../../1-core/values/entry-ids';
import { nameField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { validate } from '../../1-core/values/validate';
import { action } from '../campaign/action';
import { inWordsOf } from '../campaign/rule-set';
import { EVENT_TABLES } from '../events/tables';
import { GOVERNMENT_TABLES } from '../government/tables';
import type { RuleColumn, RuleTable } from '../rule-tables/table';
import { diceField } from '../scenes/d20';
import { TABLES } from '../scenes/tables/all-tables';

export const EVERY_TABLE: readonly RuleTable[] = [...TABLES, ...GOVERNMENT_TABLES, ...EVENT_TABLES];

export function cellField(column: RuleColumn): z.ZodType<number | string> {
  if (column.kind === 'number') return whole(column.least, column.most);
  return column.kind === 'dice' ? diceField : nameField;
}

export interface CellAddress {
  table: EntryId;
  row: string;
  column: string;
}

function findTable(id: EntryId): RuleTable | undefined {
  return EVERY_TABLE.find((table) => table.id === id);
}

/** The column of a cell that can be edited, if there is such a cell. */
function columnAt({ table, row, column }: CellAddress): RuleColumn | undefined {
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

function tableToChange(id: EntryId): RuleTable {
  return findTable(id) ?? refuse('There is no such table', 'table');
}

export const tableEditActions = {
  'table.edit': action(cellAddressSchema.extend({ value: z.unknown() }), (war, { value: typed, ...address }) => {
    const { table, row, column } = address;
    const { title, rows } = tableToChange(table);
    const heading = columnAt(address) ?? refuse(`${title} has no such figure`);
    const { value } = validate(z.object({ value: cellField(heading) }), { value: typed });
    const old = war.all('tableEdit').find((edit) => edit.table === table && edit.row === row && edit.column === column);
    if (old) war.remove(old.id);
    if (value !== rows[row]?.cells[column]) war.add('tableEdit', { ...address, value });
    return inWordsOf(war, `Set ${heading.label} for ${rows[row]?.name} in ${title}`);
  }),

  'table.reset': action(cellAddressSchema.pick({ table: true }), (war, { table }) => {
    for (const edit of war.all('tableEdit')) if (edit.table === table) war.remove(edit.id);
    return inWordsOf(war, `Restore the table ${tableToChange(table).title}`);
  }),
};
