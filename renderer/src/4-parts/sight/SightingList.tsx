import { Text } from '@mantine/core';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { DAYS_IN_WEEK } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { Sighting } from '@warledger/shared/3-war/sight/records';
import { Watch } from '@warledger/shared/3-war/sight/watch';
import { sightingsInOrder } from '@warledger/shared/5-papers/map/sighting-views';
import { type ReactNode, useMemo } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog } from '../../2-kit/dialogs';
import { LongList } from '../../2-kit/LongList';
import type { MoreCommand } from '../../2-kit/MoreMenu';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { PolityTag } from '../tags/PolityTag';
import { openEditSighting, openNewSighting } from './SightingDialog';
import classes from './sight.module.css';

const STALE_WEEKS = 4;

/** For a war without a map, and for the map's lists. */
export function openSightings(): void {
  void openDialog(
    { title: 'Sightings', size: 560 },
    <>
      <SightingList maxHeight={340} />
      <DialogButtons cancel="Close">
        <Command variant="filled" icon={IconPlus} onClick={() => openNewSighting()}>
          Plant a sighting
        </Command>
      </DialogButtons>
    </>,
  );
}

/** What the players have been told, with the truth of each beneath it. */
export function SightingList({ maxHeight }: { maxHeight?: number }): ReactNode {
  const war = useWar();
  const items = sightingsInOrder(war);
  const inSight = useMemo(() => new Watch(war).units, [war]);
  if (items.length === 0) {
    return (
      <Text size="sm" c="dimmed" px={12} pb={10}>
        The players have seen no troops but their own. You can plant a rumour or a false report.
      </Text>
    );
  }
  return (
    <LongList
      label="Sightings"
      items={items}
      itemKey={({ sighting }) => sighting.id}
      itemHeight={58}
      maxHeight={maxHeight}
    >
      {({ sighting, view: { text } }) => (
        <div className={classes.row}>
          <div>
            <p className={classes.report}>{text}</p>
            <Text component="div" size="xs" c="dimmed">
              <PolityTag id={sighting.polity}>{truthOf(war, sighting)}</PolityTag>
            </Text>
          </div>
          <IconCommand icon={IconPencil} label={`Change: ${text}`} onClick={() => openEditSighting(sighting.id)} />
          <IconCommand
            icon={IconTrash}
            label={`Remove: ${text}`}
            unavailable={
              sighting.unit &&
              inSight.has(sighting.unit) &&
              say('The players can see this {unit}. Hide or move it first')
            }
            onClick={() => act('sighting.remove', { sightings: [sighting.id] })}
          />
        </div>
      )}
    </LongList>
  );
}

export function tidyingCommands(war: War): MoreCommand[] {
  const { units } = new Watch(war);
  const stale = war
    .all('sighting')
    .filter(({ day, unit }) => war.day - day > STALE_WEEKS * DAYS_IN_WEEK && !(unit && units.has(unit)));
  const remove = (): unknown => act('sighting.remove', { sightings: stale.map(({ id }) => id) });
  return [stale.length > 0 && [`Remove sightings over ${STALE_WEEKS} weeks old`, remove]];
}

function truthOf(war: War, { unit, changed }: Sighting): string {
  if (!unit) return 'Planted';
  return `${labelOf(war, war.get(unit))}${changed === undefined ? '' : ', changed by you'}`;
}
