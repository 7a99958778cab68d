import { IconFlagPlus, IconMapPin, IconMapPinPlus, IconX } from '@tabler/icons-react';
import { type Hex, hexName } from '@warledger/shared/1-core/hexes/hex';
import { requireGround } from '@warledger/shared/3-war/map/chunks';
import { holderAt } from '@warledger/shared/3-war/map/ground';
import { isUnsettled, standoffAt } from '@warledger/shared/3-war/meetings/standoff';
import { hexOfSpot, placeAt } from '@warledger/shared/3-war/realm/spots';
import { unitsAt } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { Panel } from '../../../2-kit/Panel';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { SpotNotes } from '../../../4-parts/history/Notes';
import { openPinAt } from '../../../4-parts/map-editing/pins/PinDialog';
import { startPinning } from '../../../4-parts/map-editing/pins/pinning';
import { PlacePanel } from '../../../4-parts/realm/PlacePanel';
import { MeetingPanel } from '../../../4-parts/sieges/MeetingPanel';
import { SiegePanel } from '../../../4-parts/sieges/SiegePanel';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import { focusBoard } from '../board/Board';
import { landInWords } from '../describe';
import { openStationAt } from '../StationAt';
import { clearSelection, type Selection } from '../selection';
import { Forces } from './Forces';
import classes from './panel.module.css';

/** All about the selected spot. What waits on the GM comes first, and after that what was clicked. */
export function SelectionPanel({ selection }: { selection: Selection }): ReactNode {
  const war = useWar();
  const { spot, units } = selection;
  const hex = hexOfSpot(war, spot);
  const place = placeAt(war, spot);
  const standoff = spot === null ? null : standoffAt(war, spot);
  const contested = standoff !== null && (standoff.meeting !== undefined || isUnsettled(standoff));
  const siege = standoff?.siege;
  const atWar = contested || siege !== undefined;
  const town = place && <PlacePanel key={place.id} place={place} enemiesApart />;
  const present = spot === null ? units : unitsAt(war, spot);
  const forces = present.length > 0 && <Forces present={present} selection={selection} />;
  const forcesFirst = units.length > 0 && !contested && !siege?.offered;
  const close = (): void => {
    clearSelection();
    focusBoard();
  };
  return (
    // Each spot's panel begins at its top.
    <div key={spot} className={classes.selection}>
      <Panel
        title={hex ? `Hex ${hexName(hex)}` : 'Not on the map'}
        flush
        actions={
          <>
            {spot && (
              <IconCommand
                icon={IconFlagPlus}
                label={say('Station {units} here')}
                onClick={() => openStationAt(spot)}
              />
            )}
            {hex && !place && (
              <IconCommand icon={IconMapPinPlus} label="Pin a place here" onClick={() => openPinAt(hex)} />
            )}
            {!hex && place && (
              <Command icon={IconMapPin} onClick={() => startPinning(place.id)}>
                Pin it
              </Command>
            )}
            <IconCommand icon={IconX} label="Close the panel" onClick={close} />
          </>
        }
      >
        {hex && <Land hex={hex} />}
        {forcesFirst && forces}
      </Panel>
      {contested && <MeetingPanel meeting={standoff} />}
      {siege && <SiegePanel siege={siege} />}
      {!atWar && town}
      {!forcesFirst && forces && <Panel flush>{forces}</Panel>}
      {atWar && town}
      {hex && !place && (
        <Panel>
          <SpotNotes spot={hex} />
        </Panel>
      )}
    </div>
  );
}

function Land({ hex }: { hex: Hex }): ReactNode {
  const war = useWar();
  const holder = holderAt(requireGround(war), hex);
  return (
    <div className={classes.land}>
      <span>{landInWords(war, hex)}</span>
      {holder ? <PolityTag id={holder} /> : <span>Outside all borders</span>}
    </div>
  );
}
