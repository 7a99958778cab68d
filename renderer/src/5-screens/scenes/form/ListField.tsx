import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { FieldRow, FieldSet } from '../../../4-parts/forms/FieldRow';
import { NumberField, TextField } from '../../../4-parts/forms/fields';
import { useEnclosingForm, useField } from '../../../4-parts/forms/form-context';

interface Props {
  path: string;
  title: string;
  /** The words on the button that adds a row. */
  add: string;
  fresh: object | undefined;
  unavailable?: string | false;
  /** A list that must keep this many rows. */
  least?: number;
  /** The fields of the row at this path. */
  children: (row: string) => ReactNode;
}

export function ListField({ path, title, add, fresh, unavailable, least = 0, children }: Props): ReactNode {
  const form = useEnclosingForm();
  const rows = useField<unknown[]>(path).value;
  return (
    <FieldSet
      title={
        <>
          {title}
          <Command
            size="compact-xs"
            variant="subtle"
            icon={IconPlus}
            unavailable={unavailable}
            onClick={() => form.insertListItem(path, fresh)}
          >
            {add}
          </Command>
        </>
      }
    >
      {rows.map((_, place) => (
        <FieldRow key={place}>
          {children(`${path}.${place}`)}
          {rows.length > least && (
            <IconCommand
              icon={IconX}
              label={`Remove row ${place + 1} of ${title}`}
              mt={21}
              onClick={() => form.removeListItem(path, place)}
            />
          )}
        </FieldRow>
      ))}
    </FieldSet>
  );
}

export function ModifiersField({ path, title }: Pick<Props, 'path' | 'title'>): ReactNode {
  return (
    <ListField path={path} title={title} add="Add a modifier" fresh={{ name: '', amount: 0 }}>
      {(row) => (
        <>
          <TextField path={`${row}.name`} label="Reason" />
          <NumberField path={`${row}.amount`} label="Amount" />
        </>
      )}
    </ListField>
  );
}
