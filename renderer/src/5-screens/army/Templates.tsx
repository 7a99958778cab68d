import { Group, Text } from '@mantine/core';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { writePick } from '@warledger/shared/2-rules/catalogue/picks';
import { type Figures, troopFigures } from '@warledger/shared/2-rules/figures/troop-figures';
import type { Troops } from '@warledger/shared/2-rules/model/troops';
import type { Template } from '@warledger/shared/3-war/forces/unit-records';
import { shelfOf } from '@warledger/shared/5-papers/roster/shelf/shelf';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { openDialog } from '../../2-kit/dialogs';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { useIsNarrow } from '../../2-kit/use-is-narrow';
import { act } from '../../3-session/mirror/act';
import { useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { ruleSetInPlay } from '../../3-session/mirror/words';
import { openMuster } from '../../4-parts/army/MusterDialog';
import { TroopsForm } from '../../4-parts/army/TroopsForm';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { openOn } from '../../4-parts/forms/open-on';
import { useForm } from '../../4-parts/forms/use-form';
import { figureColumns, sizeColumn } from '../../4-parts/units/figure-columns';

interface Row {
  /** One of the GM's own has an id, and a ready-made one has none. */
  template: Template | Troops;
  figures: Figures;
  kit: string;
}

const COLUMNS: DataColumn<Row>[] = [
  {
    key: 'name',
    title: 'Template',
    sortBy: ({ template }) => template.name,
    cell: ({ template, kit }) => (
      <>
        <Name>{template.name}</Name>
        <Text size="xs" c="dimmed" lh={1.2} truncate title={kit}>
          {kit}
        </Text>
      </>
    ),
  },
  sizeColumn(({ template }) => template.size),
  ...figureColumns<Row>('rating', 'hp', 'ac', 'om', 'speed', 'consumption', 'price'),
  {
    key: 'orders',
    title: 'Orders',
    width: 144,
    cell: ({ template }) => (
      <Group gap={2} wrap="nowrap">
        <Command
          size="compact-xs"
          aria-label={`Muster ${template.name}`}
          onClick={() => openMuster({ troops: template })}
        >
          Muster
        </Command>
        {'id' in template && (
          <>
            <IconCommand icon={IconPencil} label={`Edit ${template.name}`} onClick={() => openTemplate(template)} />
            <IconCommand
              icon={IconTrash}
              label={`Remove ${template.name}`}
              onClick={() => act('template.remove', { template: template.id })}
            />
          </>
        )}
      </Group>
    ),
  },
];

const NARROW_COLUMNS = COLUMNS.filter(({ key }) => key !== 'speed');

export function Templates(): ReactNode {
  const narrow = useIsNarrow();
  const war = useWar();
  const custom = war.all('rule');
  const rows = [...war.all('template'), ...shelfOf(useRuleSet())].map((template) => ({
    template,
    figures: troopFigures(template, { custom, houseRules: war.settings.houseRules }),
    kit: [...template.resources, ...template.abilities].map((pick) => writePick(pick, custom)).join(', '),
  }));
  return (
    <Panel
      flush
      fill
      title="Your templates, then ready-made troops"
      actions={
        <Command icon={IconPlus} onClick={() => openTemplate()}>
          New template
        </Command>
      }
    >
      <DataTable
        label="Templates"
        rows={rows}
        columns={narrow ? NARROW_COLUMNS : COLUMNS}
        rowKey={({ template }) => `${'id' in template} ${template.name}`}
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
  const form = useForm<{ troops: Troops }>({ troops: template ?? ruleSetInPlay().troops.blank }, { editing: true });
  return (
    <ActionForm
      form={form}
      action="template.write"
      input={({ troops }) => ({ template: template?.id, troops })}
      submit="Save"
    >
      <TroopsForm />
    </ActionForm>
  );
}
