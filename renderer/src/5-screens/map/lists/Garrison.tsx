import { Group, Text } from '@mantine/core';
import { IconMapPin, IconRoute } from '@tabler/icons-react';
import { healthOf } from '@warledger/shared/2-rules/troops/health';
import { isMarching } from '@warledger/shared/3-war/forces/engagements';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import { spotName } from '@warledger/shared/3-war/realm/spots';
import { areHostile, unitsAt } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { type DataColumn, DataTable } from '../../../2-kit/DataTable';
import { HpBar } from '../../../2-kit/HpBar';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { openMarch } from '../../../4-parts/realm/MarchDialog';
import { UnitLink } from '../../../4-parts/tags/links';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import { unitIdsOf } from '../detachments';
import { openStationAt } from '../StationAt';
import classes from './lists.module.css';

/** Who stands at a spot. */
export function Garrison({ spot }: { spot: Spot }): ReactNode {
  const war = useWar();
  const units = unitsAt(war, spot);
  const staying = units.filter(({ id }) => !isMarching(war, id));
  const hostile = staying.some((one) => staying.some((other) => areHostile(war, one.polity, other.polity)));
  const columns: DataColumn<Unit>[] = [
    {
      key: 'name',
      title: say('{Unit}'),
      cell: (unit) => (
        <PolityTag id={unit.polity}>
          <UnitLink unit={unit} />
        </PolityTag>
      ),
    },
    { key: 'size', title: 'Size', width: 44, cell: ({ size }) => size },
    {
      key: 'hp',
      title: 'hp',
      width: 104,
      cell: (unit) => <HpBar {...healthOf(unit, unit.hp)} />,
    },
    {
      key: 'march',
      title: 'March',
      width: 62,
      align: 'right',
      cell: ({ id, name }) => <IconCommand icon={IconRoute} label={`March ${name}`} onClick={() => openMarch([id])} />,
    },
  ];
  return (
    <>
      <Group gap="xs" mt="md" mb={6}>
        <h3 className={`caption ${classes.inline}`}>
          {say('{Units} here (')}
          {units.length})
        </h3>
        <Command
          icon={IconRoute}
          unavailable={
            (units.length === 0 && 'Nobody is here') ||
            (staying.length === 0 && 'They are all on the march') ||
            (hostile && say('Hostile {units} cannot share a column'))
          }
          onClick={() => openMarch(unitIdsOf(staying))}
        >
          March all
        </Command>
        <Command icon={IconMapPin} onClick={() => openStationAt(spot)}>
          {say('Station {units}')}
        </Command>
      </Group>
      <DataTable
        label={say(`{Units} at ${spotName(war, spot)}`)}
        rows={units}
        columns={columns}
        rowKey={({ id }) => id}
        maxHeight={240}
        empty={
          <Text c="dimmed" size="sm">
            {say('Nobody is here. Station {units} to say where they stand today, or march them here.')}
          </Text>
        }
      />
    </>
  );
}
