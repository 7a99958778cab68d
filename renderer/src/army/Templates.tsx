import { Button, Group } from '@mantine/core';
import { IconBookmark, IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { type Figures, troopFigures } from '@warledger/shared/army/figures';
import type { Template } from '@warledger/shared/army/records';
import type { Troops } from '@warledger/shared/army/troops';
import { writePick } from '@warledger/shared/catalogue/picks';
import type { ReactNode } from 'react';
import { ActionForm } from '../kit/ActionForm';
import { Command, IconCommand } from '../kit/buttons';
import { type Column, DataTable } from '../kit/DataTable';
import { openDialog } from '../kit/dialogs';
import { Empty } from '../kit/Empty';
import { Name } from '../kit/Name';
import { Panel } from '../kit/Panel';
import { act } from '../session/act';
import { useWar } from '../session/hooks';
import classes from './army.module.css';
import { openOn } from './Current';
import { figureColumns, sizeColumn } from './figure-columns';
import { openMuster } from './MusterDialog';
import { BLANK_TROOPS, TroopsForm } from './TroopsForm';
import { useEditForm } from './use-edit-form';

interface Row {
  template: Template;
  figures: Figures;
  kit: string;
}

const COLUMNS: Column<Row>[] = [
  {
    key: 'name',
    title: 'Template',
    sortBy: ({ template }) => template.name,
    cell: ({ template, kit }) => (
      <>
        <Name>{template.name}</Name>
        <div className={classes.beneath}>{kit && <Name>{kit}</Name>}</div>
      </>
    ),
  },
  sizeColumn(({ template }) => template.size),
  ...figureColumns<Row>('hp', 'ac', 'om', 'morale', 'speed', 'consumption', 'price'),
  {
    key: 'orders',
    title: 'Orders',
    width: 150,
    align: 'right',
    cell: ({ template }) => (
      <Group gap={2} justify="end">
        <Command
          size="compact-xs"
          aria-label={`Muster ${template.name}`}
          onClick={() => openMuster({ troops: template })}
        >
          Muster
        </Command>
        <IconCommand icon={IconPencil} label={`Edit ${template.name}`} onClick={() => openTemplate(template)} />
        <IconCommand
          icon={IconTrash}
          label={`Remove ${template.name}`}
          onClick={() => act('template.remove', { template: template.id })}
        />
      </Group>
    ),
  },
];

export function Templates(): ReactNode {
  const war = useWar();
  const custom = war.all('rule');
  const rows = war.all('template').map((template) => ({
    template,
    figures: troopFigures(template, { custom, houseRules: war.settings.houseRules }),
    kit: [...template.resources, ...template.abilities].map((pick) => writePick(pick, custom)).join(', '),
  }));
  if (rows.length === 0) {
    return (
      <Empty
        icon={IconBookmark}
        title="No templates"
        action={<Button onClick={() => openTemplate()}>Write a template</Button>}
      >
        A template is a kind of troops that any polity can muster again. Write one, or tick a unit in the roster and
        save it as one.
      </Empty>
    );
  }
  return (
    <Panel
      flush
      fill
      title="Templates"
      actions={
        <Command icon={IconPlus} onClick={() => openTemplate()}>
          New template
        </Command>
      }
    >
      <DataTable
        label="Templates"
        rows={rows}
        columns={COLUMNS}
        rowKey={({ template }) => template.id}
        rowHeight={44}
      />
    </Panel>
  );
}

function openTemplate(template?: Template): void {
  if (!template) openDialog({ title: 'New template', size: 680 }, <TemplateForm />);
  else
    openOn(template.id, { title: `Edit ${template.name}`, size: 680 }, (current) => (
      <TemplateForm template={current} />
    ));
}

function TemplateForm({ template }: { template?: Template }): ReactNode {
  const form = useEditForm<{ troops: Troops }>({ troops: template ?? BLANK_TROOPS });
  return (
    <ActionForm
      form={form}
      action="template.write"
      input={({ troops }) => ({ template: template?.id, troops })}
      submit="Save"
    >
      <TroopsForm value={form.values.troops} onChange={(troops) => form.setValues({ troops })} errors={form.errors} />
    </ActionForm>
  );
}
