import { Group, Text } from '@mantine/core';
import { IconMapPin, IconRoute, IconSwords } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { maxHpOf } from '@warledger/shared/2-rules/troops/sizes';
import { battlesAt, isMarching } from '@warledger/shared/3-war/forces/engagements';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { Place } from '@warledger/shared/3-war/realm/records';
import { encounterAt, spotOf, unitsAt } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { navigate } from '../../1-base/routes/location';
import { Command, IconCommand } from '../../2-kit/buttons';
import { type Column, DataTable } from '../../2-kit/DataTable';
import { openDialog } from '../../2-kit/dialogs';
import { HpBar } from '../../2-kit/HpBar';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { useForm } from '../../4-parts/forms/use-form';
import { openMarch } from '../../4-parts/realm/MarchDialog';
import { UnitsField } from '../../4-parts/realm/UnitsField';
import { UnitLink } from '../../4-parts/tags/links';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import classes from './places.module.css';

const COLUMNS: Column<Unit>[] = [
  {
    key: 'name',
    title: 'Unit',
    cell: (unit) => (
      <PolityTag id={unit.polity}>
        <UnitLink unit={unit} />
      </PolityTag>
    ),
  },
  { key: 'size', title: 'Size', width: 44, cell: ({ size }) => size },
  { key: 'hp', title: 'hp', width: 104, cell: (unit) => <HpBar hp={unit.hp} max={maxHpOf(unit)} /> },
  {
    key: 'march',
    title: 'March',
    width: 62,
    align: 'right',
    cell: ({ id, name }) => <IconCommand icon={IconRoute} label={`March ${name}`} onClick={() => openMarch([id])} />,
  },
];

/** Who stands at a place. */
export function Garrison({ place }: { place: Place }): ReactNode {
  const war = useWar();
  const units = unitsAt(war, place.id);
  const staying = units.filter(({ id }) => !isMarching(war, id));
  const [battle] = battlesAt(war, place.id);
  const contested = encounterAt(war, place, units) !== null;
  return (
    <>
      <Group gap="xs" mt="md" mb={6}>
        <h3 className={`caption ${classes.inline}`}>Units here ({units.length})</h3>
        {contested && (
          <Command
            variant="filled"
            icon={IconSwords}
            onClick={() => navigate(`/battle/${battle?.id ?? `new?place=${place.id}`}`)}
          >
            {battle ? 'Open the battle' : 'Give battle'}
          </Command>
        )}
        <Command
          icon={IconRoute}
          unavailable={
            (staying.length === 0 && 'Nobody here is free to march') ||
            (contested && 'Hostile units cannot share a column')
          }
          onClick={() => openMarch(staying.map(({ id }) => id))}
        >
          March all
        </Command>
        <Command
          icon={IconMapPin}
          onClick={() => openDialog({ title: `Station at ${place.name}` }, <Station place={place} />)}
        >
          Station units
        </Command>
      </Group>
      <DataTable
        label={`Units at ${place.name}`}
        rows={units}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        maxHeight={240}
        empty={
          <Text c="dimmed" size="sm">
            Nobody is here. Station units to say where they stand today, or march them here.
          </Text>
        }
      />
    </>
  );
}

function Station({ place }: { place: Place }): ReactNode {
  const war = useWar();
  const units = war.all('unit').filter((unit) => isUnderArms(unit) && spotOf(war, unit) !== place.id);
  const form = useForm({ units: [] as Id<'unit'>[] });
  return (
    <ActionForm form={form} action="unit.set" input={(values) => ({ ...values, place: place.id })} submit="Station">
      <UnitsField
        path="units"
        label="Units"
        description="They are here from now on, and no time passes"
        units={units}
        nothingFoundMessage="No such unit"
      />
    </ActionForm>
  );
}
