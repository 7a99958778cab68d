import { Group, Textarea } from '@mantine/core';
import { IconPencil, IconPlus, IconX } from '@tabler/icons-react';
import type { Government } from '@warledger/shared/3-war/government/records';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { Panel } from '../../../2-kit/Panel';
import { RuledList, RuledRow } from '../../../2-kit/RuledList';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { FormField, TextField } from '../../../4-parts/forms/fields';
import { openOn } from '../../../4-parts/forms/open-on';
import { useForm } from '../../../4-parts/forms/use-form';

const BLANK = { name: '', value: '' };

export function FieldsPanel({ government: { id, fields } }: { government: Government }): ReactNode {
  const edit = (): void =>
    openOn(id, { title: 'Your own fields', size: 600 }, (government) => <FieldsForm government={government} />);
  return (
    <Panel
      title="Your own fields"
      flush
      actions={
        <Command icon={IconPencil} onClick={edit}>
          Edit the fields
        </Command>
      }
    >
      <RuledList empty="Keep whatever else your sheet has here, such as a motto or a state religion.">
        {fields.map(({ name, value }, row) => (
          <RuledRow key={row} name={name}>
            <span style={{ whiteSpace: 'pre-wrap' }}>{value}</span>
          </RuledRow>
        ))}
      </RuledList>
    </Panel>
  );
}

function FieldsForm({ government: { polity, fields } }: { government: Government }): ReactNode {
  const form = useForm({ polity, fields: fields.length > 0 ? fields : [BLANK] }, { editing: true });
  const written = (rows: Government['fields']): Government['fields'] =>
    rows.slice(0, rows.findLastIndex(({ name, value }) => name || value) + 1);
  return (
    <ActionForm
      form={form}
      action="government.edit"
      input={(values) => ({ polity, fields: written(values.fields) })}
      submit="Save"
    >
      {form.values.fields.map((_, row) => (
        <Group key={row} gap={6} wrap="nowrap" align="start">
          <TextField path={`fields.${row}.name`} aria-label={`Name of field ${row + 1}`} placeholder="Name" w={180} />
          <FormField
            as={Textarea}
            path={`fields.${row}.value`}
            aria-label={`Text of field ${row + 1}`}
            size="xs"
            autosize
            maxRows={6}
            flex={1}
          />
          <IconCommand
            icon={IconX}
            label={`Remove field ${row + 1}`}
            onClick={() => form.removeListItem('fields', row)}
          />
        </Group>
      ))}
      <Command icon={IconPlus} mr="auto" onClick={() => form.insertListItem('fields', BLANK)}>
        Add a field
      </Command>
    </ActionForm>
  );
}
