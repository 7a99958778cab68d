import { Group, Text } from '@mantine/core';
import { IconCircleMinus, IconHammer, IconPencil, IconTrash } from '@tabler/icons-react';
import { DEFENSE_PARTS } from '@warledger/shared/2-rules/model/defense';
import { DEFENSE_PART_NAMES, defenseFigure, defenseOf, findBuilding } from '@warledger/shared/3-war/realm/buildings';
import type { Place } from '@warledger/shared/3-war/realm/records';
import type { ReactNode } from 'react';
import { polityInk } from '../../1-base/theme/colours';
import { Command, IconCommand } from '../../2-kit/buttons';
import { Explained } from '../../2-kit/Explained';
import { Panel } from '../../2-kit/Panel';
import { Stat } from '../../2-kit/Stat';
import { act } from '../../3-session/mirror/act';
import { useRecord, useWar } from '../../3-session/mirror/hooks';
import { SpotNotes } from '../history/Notes';
import { PlaceAtWar } from '../sieges/PlaceAtWar';
import { PolityTag } from '../tags/PolityTag';
import { openBuild } from './BuildDialog';
import { benefitOf } from './benefit';
import { openEditPlace } from './PlaceDialog';
import classes from './realm.module.css';

/** A place's Defense and buildings. `children` come between the two, and make the panel fill its column. */
export function PlacePanel({ place, children }: { place: Place; children?: ReactNode }): ReactNode {
  const war = useWar();
  const holder = useRecord(place.polity);
  const defense = defenseOf(war, place);
  return (
    <Panel
      title={place.name}
      band={polityInk(holder?.colour)}
      fill={Boolean(children)}
      actions={
        <>
          <Command icon={IconHammer} onClick={() => openBuild(place)}>
            Build
          </Command>
          <IconCommand icon={IconPencil} label={`Edit ${place.name}`} onClick={() => openEditPlace(place)} />
          <IconCommand
            icon={IconTrash}
            label={`Remove ${place.name}`}
            onClick={() => act('place.remove', { place: place.id })}
          />
        </>
      }
    >
      <Group gap="md" align="start" style={{ rowGap: 2 }}>
        <Stat label="Defense">
          <Explained label="Defense" figure={defenseFigure(war, place)} />
        </Stat>
        {DEFENSE_PARTS.map((part) => (
          <Stat key={part} label={DEFENSE_PART_NAMES[part]}>
            {defense[part]}
          </Stat>
        ))}
        <div className={classes.holder}>
          <div className="caption">Held by</div>
          {holder ? <PolityTag id={holder.id} /> : 'Nobody'}
        </div>
      </Group>
      <PlaceAtWar place={place} />
      {children}
      <h3 className={`caption ${classes.heading}`}>Buildings</h3>
      {place.buildings.length === 0 && (
        <Text c="dimmed" size="sm">
          None yet. Walls and forts give Defense to a battle fought here; a Smithy, Stable or Temple unlocks resources.
        </Text>
      )}
      <ul className={classes.list}>
        {place.buildings.map(({ key, count }) => {
          const building = findBuilding(war, key);
          if (!building) return null;
          const { name } = building;
          const benefit = benefitOf(building, count);
          return (
            <li key={key}>
              <b>{count > 1 ? `${name} × ${count}` : name}</b>
              <span className={classes.aside}>{benefit}</span>
              <IconCommand
                icon={IconCircleMinus}
                label={`Demolish one ${name}`}
                size="sm"
                onClick={() => act('place.demolish', { place: place.id, building: key })}
              />
            </li>
          );
        })}
      </ul>
      <SpotNotes spot={place.id} mt="sm" />
    </Panel>
  );
}
