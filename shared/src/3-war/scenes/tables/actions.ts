import { z } from 'zod';
import { sameName } from '../../../1-core/text/names';
import type { EntryId } from '../../../1-core/values/entry-ids';
import { idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { validate } from '../../../1-core/values/validate';
import { action } from '../../campaign/action';
import { modifierSchema } from '../creatures';
import { cellAddressSchema, columnAt, findTable } from './records';
import { cellField, type Table } from './table';

function tableToChange(id: EntryId): Table {
  return findTable(id) ?? refuse('There is no such table', 'table');
}

export const tableActions = {
  'sceneTable.edit': action(cellAddressSchema.extend({ value: z.unknown() }), (war, { value: typed, ...address }) => {
    const { table, row, column } = address;
    const { title, rows } = tableToChange(table);
    const heading = columnAt(address) ?? refuse(`${title} has no such figure`);
    const { value } = validate(z.object({ value: cellField(heading) }), { value: typed });
    const old = war.all('tableEdit').find((edit) => edit.table === table && edit.row === row && edit.column === column);
    if (old) war.remove(old.id);
    if (value !== rows[row]?.cells[column]) war.add('tableEdit', { ...address, value });
    return `Set ${heading.label} for ${rows[row]?.name} in ${title}`;
  }),

  'sceneTable.reset': action(cellAddressSchema.pick({ table: true }), (war, { table }) => {
    for (const edit of war.all('tableEdit')) if (edit.table === table) war.remove(edit.id);
    return `Restore the table ${tableToChange(table).title}`;
  }),

  'sceneTable.addMoraleModifier': action(modifierSchema, (war, modifier) => {
    if (war.all('moraleModifier').some(({ name }) => sameName(name, modifier.name))) {
      refuse(`${modifier.name} is already listed: choose another name`, 'name');
    }
    war.add('moraleModifier', modifier);
    return `Add the morale modifier ${modifier.name}`;
  }),

  'sceneTable.removeMoraleModifier': action(z.object({ modifier: idOf('moraleModifier') }), (war, { modifier }) => {
    const { name } = war.get(modifier);
    war.remove(modifier);
    return `Remove the morale modifier ${name}`;
  }),
};
