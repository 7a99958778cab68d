import { Badge, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconPencil, IconPlus, IconRestore, IconTrash } from '@tabler/icons-react';
import { bp } from '@warledger/shared/1-core/text/format';
import {
  type Building,
  buildingTable,
  DEFENSE_PART_NAMES,
  STANDARD_BUILDINGS,
} from '@warledger/shared/3-war/realm/buildings';
import { DEFENSE_PARTS } from '@warledger/shared/3-war/realm/records';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { type Column, DataTable } from '../../2-kit/DataTable';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog } from '../../2-kit/dialogs';
import { NumberInput } from '../../2-kit/NumberInput';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { benefitOf } from './benefit';

export function openBuildingTable(): void {
  openDialog({ title: 'Building table', size: 820 }, <BuildingTable />);
}

const isStandard = ({ name }: Building): boolean => STANDARD_BUILDINGS.some((building) => building.name === name);
const isUntouched = (building: Building): boolean => STANDARD_BUILDINGS.includes(building);

const COLUMNS: Column<Building>[] = [
  {
    key: 'name',
    title: 'Building',
    width: 220,
    sortBy: ({ name }) => name,
    cell: (building) => (
      <>
        {building.name} {!isUntouched(building) && <Badge>{isStandard(building) ? 'Edited' : 'Your own'}</Badge>}
      </>
    ),
  },
  {
    key: 'price',
    title: 'Price',
    width: 90,
    align: 'center',
    sortBy: ({ price }) => price,
    cell: ({ price }) => bp(price),
  },
  { key: 'gives', title: 'Gives', cell: (building) => benefitOf(building) },
  {
    key: 'edit',
    title: 'Edit',
    width: 84,
    align: 'right',
    cell: (building) => (
      <>
        {!isUntouched(building) && (
          <IconCommand
            icon={isStandard(building) ? IconRestore : IconTrash}
            label={`${isStandard(building) ? 'Restore' : 'Remove'} ${building.name}`}
            onClick={() => act('building.reset', { name: building.name })}
          />
        )}
        <IconCommand icon={IconPencil} label={`Edit ${building.name}`} onClick={() => openFigures(building)} />
      </>
    ),
  },
];

function BuildingTable(): ReactNode {
  return (
    <>
      <Text size="sm" c="dimmed" mb="xs">
        The mass combat rules give no table of buildings. Most of these figures are borrowed from the kingdom rules of
        Pathfinder’s Ultimate Campaign, and you can change them for this campaign.
      </Text>
      <DataTable
        label="Buildings"
        rows={buildingTable(useWar())}
        columns={COLUMNS}
        rowKey={({ name }) => name}
        maxHeight={430}
      />
      <DialogButtons cancel="Done">
        <Command icon={IconPlus} onClick={() => openFigures()}>
          Add your own
        </Command>
      </DialogButtons>
    </>
  );
}

function openFigures(building?: Building): void {
  openDialog({ title: building?.name ?? 'New building' }, <Figures building={building} />);
}

function Figures({ building }: { building?: Building }): ReactNode {
  const form = useForm<Building>({ initialValues: building ?? { name: '', price: 10, defense: 0, part: 'other' } });
  return (
    <ActionForm
      form={form}
      action={building ? 'building.set' : 'building.add'}
      input={(values) => values}
      submit="Save"
    >
      {!building && <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />}
      <Group grow align="start">
        <NumberInput label="Price in BP" data-autofocus {...form.getInputProps('price')} />
        <NumberInput label="Defense" {...form.getInputProps('defense')} />
        <NativeSelect
          label="Kind of Defense"
          data={DEFENSE_PARTS.map((value) => ({ value, label: DEFENSE_PART_NAMES[value] }))}
          {...form.getInputProps('part')}
        />
      </Group>
    </ActionForm>
  );
}
