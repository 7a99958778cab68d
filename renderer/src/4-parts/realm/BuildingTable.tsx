import { Badge, Group, Text } from '@mantine/core';
import { IconPencil, IconPlus, IconRestore, IconTrash } from '@tabler/icons-react';
import { bp } from '@warledger/shared/1-core/text/format';
import { STANDARD_BUILDINGS } from '@warledger/shared/2-rules/catalogue/buildings';
import {
  type Building,
  buildingTable,
  DEFENSE_PART_NAMES,
  findBuilding,
} from '@warledger/shared/3-war/realm/buildings';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { type Column, DataTable } from '../../2-kit/DataTable';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog } from '../../2-kit/dialogs';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { NumberField, TextField } from '../forms/fields';
import { labelledOptions } from '../forms/options';
import { useForm } from '../forms/use-form';
import { benefitOf } from './benefit';

export function openBuildingTable(): void {
  openDialog({ title: 'Building table', size: 820 }, <BuildingTable />);
}

const isStandard = ({ id }: Building): boolean => STANDARD_BUILDINGS.some((building) => building.id === id);
const isUntouched = (building: Building): boolean => STANDARD_BUILDINGS.some((each) => each === building);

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
            onClick={() => act('building.reset', { building: building.id })}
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
        rowKey={({ id }) => id}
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
  openDialog({ title: building?.name ?? 'New building' }, <Figures opened={building} />);
}

function Figures({ opened }: { opened?: Building }): ReactNode {
  const war = useWar();
  const building = opened && (findBuilding(war, opened.id) ?? opened);
  const form = useForm<Omit<Building, 'id' | 'effects'>>(
    building ?? { name: '', price: 10, defense: 0, part: 'other' },
    {
      editing: true,
    },
  );
  return (
    <ActionForm
      form={form}
      action={building ? 'building.set' : 'building.add'}
      input={(values) => (building ? { ...values, building: building.id } : values)}
      submit="Save"
    >
      {!building && <TextField path="name" label="Name" data-autofocus />}
      <Group grow align="start">
        <NumberField path="price" label="Price in BP" data-autofocus />
        <NumberField path="defense" label="Defense" />
        <ChoiceField path="part" label="Kind of Defense" options={labelledOptions(DEFENSE_PART_NAMES)} />
      </Group>
    </ActionForm>
  );
}
