import { Group } from '@mantine/core';
import { IconBuildingCastle, IconPlus } from '@tabler/icons-react';
import type { Polity } from '@warledger/shared/polity/records';
import { settlementsOf } from '@warledger/shared/realm/buildings';
import type { ReactNode } from 'react';
import { Command } from '../kit/buttons';
import { Empty } from '../kit/Empty';
import { openBuildingTable } from '../realm/BuildingTable';
import { openNewPlace } from '../realm/PlaceDialog';
import { PlacePanel } from '../realm/PlacePanel';
import { useWar } from '../session/hooks';
import classes from './polity.module.css';

export function SettlementsTab({ polity }: { polity: Polity }): ReactNode {
  const settlements = settlementsOf(useWar(), polity.id);
  const commands = (
    <>
      <Command icon={IconPlus} onClick={() => openNewPlace(polity.id)}>
        New settlement
      </Command>
      <Command icon={IconBuildingCastle} onClick={openBuildingTable}>
        Building table
      </Command>
    </>
  );
  if (settlements.length === 0) {
    return (
      <Empty icon={IconBuildingCastle} title="No settlements" action={commands}>
        Name a town, then add its buildings. They unlock resources, and give Defense to a battle fought there.
      </Empty>
    );
  }
  return (
    <>
      <Group gap="xs">{commands}</Group>
      <div className={classes.settlements}>
        {settlements.map((place) => (
          <PlacePanel key={place.id} place={place} />
        ))}
      </div>
    </>
  );
}
