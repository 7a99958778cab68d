import { Group, UnstyledButton } from '@mantine/core';
import { IconBuildingCastle, IconHomePlus, IconPlus } from '@tabler/icons-react';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { holdingsOf } from '@warledger/shared/3-war/government/settlements/holdings';
import type { TownSheet } from '@warledger/shared/3-war/government/settlements/town-sheet';
import { townSheetOf } from '@warledger/shared/3-war/government/settlements/town-sheet';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { Command } from '../../../2-kit/buttons';
import type { DataColumn } from '../../../2-kit/DataTable';
import { DataTable } from '../../../2-kit/DataTable';
import { Empty } from '../../../2-kit/Empty';
import { Name } from '../../../2-kit/Name';
import { Panel } from '../../../2-kit/Panel';
import { useWar } from '../../../3-session/mirror/hooks';
import { openFounding } from '../../../4-parts/holdings/towns/town-dialogs';
import { Allowances } from '../../../4-parts/holdings/WorksCommands';
import { openBuildingTable } from '../../../4-parts/realm/BuildingTable';
import { openNewPlace } from '../../../4-parts/realm/PlaceDialog';
import { PlacePanel } from '../../../4-parts/realm/PlacePanel';
import classes from './holdings-tabs.module.css';

/** A governed polity's settlements, with one of them open. */
export function TownsTab({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const [chosen, setChosen] = useState<Id<'place'>>();
  const { towns, capital } = holdingsOf(war, polity.id);
  const open = towns.find(({ place }) => place.id === chosen)?.place ?? capital;
  const commands = (
    <>
      <Command icon={IconHomePlus} onClick={() => openFounding(polity.id)}>
        Found a settlement
      </Command>
      <Command icon={IconPlus} hint="It stands already, so nothing is charged" onClick={() => openNewPlace(polity.id)}>
        Enter a settlement
      </Command>
      <Command icon={IconBuildingCastle} onClick={openBuildingTable}>
        Building table
      </Command>
    </>
  );
  if (!open) {
    return (
      <Empty icon={IconBuildingCastle} title="No settlements" action={commands}>
        Found one by the rules, or enter one that stands already. Its buildings add to Economy, Loyalty and Stability.
      </Empty>
    );
  }
  const columns: DataColumn<TownSheet>[] = [
    {
      key: 'name',
      title: 'Settlement',
      sortBy: ({ place }) => place.name,
      cell: ({ place }) => (
        <UnstyledButton className={classes.town} aria-pressed={place === open} onClick={() => setChosen(place.id)}>
          <Name>{place.name}</Name>
        </UnstyledButton>
      ),
    },
    {
      key: 'people',
      title: 'People',
      width: 70,
      align: 'right',
      sortBy: ({ population }) => population,
      cell: ({ population }) => plain(population),
    },
    {
      key: 'lots',
      title: 'Lots',
      width: 88,
      align: 'right',
      cell: ({ lots, lotsUsed }) => `${plain(lotsUsed.value)} / ${plain(lots)}`,
    },
  ];
  return (
    <>
      <Group gap="xs">
        {commands}
        <Allowances polity={polity.id} of={['settlements', 'buildings']} />
      </Group>
      <div className={classes.columns}>
        <div>
          <Panel flush fill>
            <DataTable
              label="Settlements"
              rows={towns.map(({ place }) => townSheetOf(war, place))}
              columns={columns}
              rowKey={({ place }) => place.id}
              isSelected={({ place }) => place === open}
            />
          </Panel>
        </div>
        <div>
          <PlacePanel key={open.id} place={open} fill />
        </div>
      </div>
    </>
  );
}
