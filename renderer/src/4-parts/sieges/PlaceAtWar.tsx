import { Group } from '@mantine/core';
import { IconTool } from '@tabler/icons-react';
import { plain } from '@warledger/shared/1-core/text/format';
import { isUnsettled, standoffAt } from '@warledger/shared/3-war/meetings/standoff';
import { wearOf } from '@warledger/shared/3-war/realm/buildings';
import type { Place } from '@warledger/shared/3-war/realm/records';
import { isBesieged } from '@warledger/shared/3-war/realm/sieges';
import { whyNoRepair } from '@warledger/shared/3-war/sieges/actions';
import { totalWear } from '@warledger/shared/3-war/sieges/walls';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { MoreMenu } from '../../2-kit/MoreMenu';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { MeetingChoices } from './MeetingPanel';
import { SiegeState } from './SiegePanel';
import classes from './sieges.module.css';
import { openOverrule, openRepair } from './WearDialogs';

/** For a place's own panel: its enemies and its siege. A place at peace has neither. */
export function PlaceAtWar({ place }: { place: Place }): ReactNode {
  const war = useWar();
  const standoff = standoffAt(war, place.id);
  const { meeting, siege } = standoff;
  return (
    <>
      {(meeting || isUnsettled(standoff)) && (
        <section className={classes.section}>
          <h3 className="caption">{meeting ? 'Meeting' : say('Hostile {units}')}</h3>
          <MeetingChoices standoff={standoff} />
        </section>
      )}
      {siege && (
        <section className={classes.section}>
          <h3 className="caption">Under siege</h3>
          <SiegeState siege={siege} />
        </section>
      )}
    </>
  );
}

/** What a siege that is over has left to repair. */
export function Wear({ place }: { place: Place }): ReactNode {
  const war = useWar();
  const worn = totalWear(wearOf(war, place));
  if (worn === 0 || isBesieged(war, place.id)) return null;
  return (
    <Group className={classes.section} gap="xs" wrap="nowrap">
      <span style={{ flex: 1 }}>Siege engines have worn away {plain(worn)} Defense.</span>
      <Command icon={IconTool} flex="none" unavailable={whyNoRepair(war, place)} onClick={() => openRepair(place)}>
        Repair
      </Command>
      <MoreMenu name={`the wear of ${place.name}`} entries={[['Overrule the wear…', () => openOverrule(place)]]} />
    </Group>
  );
}
