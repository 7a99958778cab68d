import { Badge, Group, Text } from '@mantine/core';
import { IconCircleMinus, IconHammer, IconPencil, IconTool, IconTrash } from '@tabler/icons-react';
import { bp, plain } from '@warledger/shared/1-core/text/format';
import { DEFENSE_PARTS } from '@warledger/shared/2-rules/model/defense';
import { governmentOf } from '@warledger/shared/3-war/government/records';
import { townSheetOf } from '@warledger/shared/3-war/government/settlements/town-sheet';
import {
  DEFENSE_PART_NAMES,
  damagedAt,
  defenseFigure,
  defenseOf,
  findBuilding,
  repairPriceOf,
} from '@warledger/shared/3-war/realm/buildings';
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
import { ItemSlots } from '../holdings/towns/ItemSlots';
import { TownBuildings, TownFigures, TownMenu } from '../holdings/towns/TownParts';
import { openWorks } from '../holdings/towns/WorksDialog';
import { PlaceAtWar, Wear } from '../sieges/PlaceAtWar';
import { PolityTag } from '../tags/PolityTag';
import { openBuild } from './BuildDialog';
import { benefitOf } from './benefit';
import { openEditPlace } from './PlaceDialog';
import classes from './realm.module.css';

interface Props {
  place: Place;
  /** It fills its column, as it does with any `children`. */
  fill?: boolean;
  /** Its meeting and its siege have panels of their own. */
  enemiesApart?: boolean;
  /** They come between its Defense and its buildings. */
  children?: ReactNode;
}

/** A place's Defense and buildings, and all that governing adds to them. */
export function PlacePanel({ place, fill, enemiesApart, children }: Props): ReactNode {
  const war = useWar();
  const holder = useRecord(place.polity);
  const defense = defenseOf(war, place);
  const government = holder?.retired ? undefined : governmentOf(war, place.polity);
  const governed = government && { town: townSheetOf(war, place), polity: government.polity };
  return (
    <Panel
      title={place.name}
      band={polityInk(holder?.colour)}
      fill={fill || Boolean(children)}
      actions={
        <>
          <Command
            icon={IconHammer}
            onClick={() => (governed ? openWorks(governed.polity, { place: place.id }) : openBuild(place))}
          >
            Build
          </Command>
          <IconCommand icon={IconPencil} label={`Edit ${place.name}`} onClick={() => openEditPlace(place)} />
          <IconCommand
            icon={IconTrash}
            label={`Remove ${place.name}`}
            onClick={() => act('place.remove', { place: place.id })}
          />
          {governed && <TownMenu {...governed} />}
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
          <div>
            <div className="caption">Held by</div>
            {holder ? <PolityTag id={holder.id} /> : 'Nobody'}
          </div>
        </div>
      </Group>
      {!enemiesApart && <PlaceAtWar place={place} />}
      <Wear place={place} />
      {children}
      {governed ? (
        <>
          <TownFigures {...governed} />
          <TownBuildings {...governed} />
          <ItemSlots town={governed.town} />
        </>
      ) : (
        <Buildings place={place} />
      )}
      <SpotNotes spot={place.id} mt="sm" />
    </Panel>
  );
}

function Buildings({ place }: { place: Place }): ReactNode {
  const war = useWar();
  return (
    <>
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
          const benefit = benefitOf(war, building, count);
          const damaged = damagedAt(war, place, key);
          return (
            <li key={key}>
              <b>{count > 1 ? `${name} × ${count}` : name}</b>
              <span className={classes.aside}>
                {damaged > 0 && (
                  <Badge color="red" mr={6}>
                    {plain(damaged)} damaged
                  </Badge>
                )}
                {benefit}
              </span>
              {damaged > 0 && (
                <IconCommand
                  icon={IconTool}
                  label={`Repair one ${name} for ${bp(repairPriceOf(building))}`}
                  size="sm"
                  onClick={() => act('settlement.repair', { place: place.id, building: key })}
                />
              )}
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
    </>
  );
}
