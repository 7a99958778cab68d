import { Badge, Group, Text } from '@mantine/core';
import { IconPencil, IconPlus, IconRestore, IconTrash } from '@tabler/icons-react';
import { bp } from '@warledger/shared/1-core/text/format';
import { BUILDING_EFFECTS } from '@warledger/shared/2-rules/catalogue/building-effects';
import { STANDARD_BUILDINGS } from '@warledger/shared/2-rules/catalogue/buildings';
import { governmentsOf } from '@warledger/shared/3-war/government/records';
import { figuresInWords, unlockedBy } from '@warledger/shared/3-war/government/settlements/words';
import {
  type Building,
  buildingTable,
  DEFENSE_PART_NAMES,
  findBuilding,
} from '@warledger/shared/3-war/realm/buildings';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog } from '../../2-kit/dialogs';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { useSession } from '../../3-session/mirror/session';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { NumberField, TextField } from '../forms/fields';
import { hiddenIf } from '../forms/hidden';
import { labelledOptions } from '../forms/options';
import { useForm } from '../forms/use-form';
import { EffectFields } from '../holdings/towns/EffectFields';
import { benefitOf } from './benefit';

export function openBuildingTable(): void {
  openDialog({ title: 'Building table', size: 820 }, <BuildingTable />);
}

const isStandard = ({ id }: Building): boolean => STANDARD_BUILDINGS.some((building) => building.id === id);
const isUntouched = (building: Building): boolean => STANDARD_BUILDINGS.some((each) => each === building);

const COLUMNS: DataColumn<Building>[] = [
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
  { key: 'gives', title: 'Gives', cell: (building) => <Gives building={building} /> },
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

function Gives({ building }: { building: Building }): ReactNode {
  const war = useWar();
  const gives =
    governmentsOf(war).length > 0
      ? [figuresInWords(building).join(', '), unlockedBy(war, building)].filter(Boolean).join('. ')
      : benefitOf(war, building);
  return <span title={gives}>{gives}</span>;
}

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
  const size = governmentsOf(useSession.getState().war).length > 0 ? 820 : undefined;
  openDialog({ title: building?.name ?? 'New building', size }, <Figures opened={building} />);
}

function Figures({ opened }: { opened?: Building }): ReactNode {
  const war = useWar();
  const building = opened && (findBuilding(war, opened.id) ?? opened);
  const governing = governmentsOf(war).length > 0;
  const form = useForm<Omit<Building, 'id'>>(
    building ?? { name: '', price: 10, defense: 0, part: 'other', effects: BUILDING_EFFECTS.fill({}) },
    { editing: true, hidden: () => hiddenIf(!governing, { effects: undefined }) },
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
      {governing && <EffectFields />}
    </ActionForm>
  );
}
