import { IconEye, IconMap2, IconPlus, IconRoute } from '@tabler/icons-react';
import { isMarching } from '@warledger/shared/3-war/forces/engagements';
import { someOf } from '@warledger/shared/3-war/forces/labels';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { isUnsettled, standoffAt } from '@warledger/shared/3-war/meetings/standoff';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import { isPlace, placeAt, spotTitle } from '@warledger/shared/3-war/realm/spots';
import { spotOf, unitsBySpot } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { Empty } from '../../../2-kit/Empty';
import { MoreMenu } from '../../../2-kit/MoreMenu';
import { Page } from '../../../2-kit/Page';
import { Panel } from '../../../2-kit/Panel';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { SpotNotes } from '../../../4-parts/history/Notes';
import { openNewMap } from '../../../4-parts/map-editing/new-map/NewMap';
import { openBuildingTable } from '../../../4-parts/realm/BuildingTable';
import { openMarch } from '../../../4-parts/realm/MarchDialog';
import { openNewPlace } from '../../../4-parts/realm/PlaceDialog';
import { PlacePanel } from '../../../4-parts/realm/PlacePanel';
import { MeetingChoices } from '../../../4-parts/sieges/MeetingPanel';
import { openSightings } from '../../../4-parts/sight/SightingList';
import { MAP_ROUTE } from '../routes';
import { selectionIn } from '../selection';
import { chosenBy } from '../showing';
import { Garrison } from './Garrison';
import classes from './lists.module.css';
import { MarchList } from './MarchList';
import { SiegeList } from './SiegeList';
import { SpotList } from './SpotList';

/** The whole screen of a war without a map, and for one with a map, the same war in words. */
export function ListsPage({ asked }: { asked: string | undefined }): ReactNode {
  const war = useWar();
  const mapped = mapOf(war) !== undefined;
  const places = war.all('place');
  const spots = [...places.map(({ id }) => id), ...[...unitsBySpot(war).keys()].filter((spot) => !isPlace(spot))];
  const wanted = asked && chosenBy(war, asked);
  const chosen = (wanted && selectionIn(war, wanted).spot) || spots[0];
  const marches = war.all('march').filter(({ arrived }) => !arrived);
  const units = war.all('unit').filter(isUnderArms);
  const unplaced = units.filter((unit) => !spotOf(war, unit) && !isMarching(war, unit.id));
  const newPlace = (
    <Command icon={IconPlus} onClick={() => openNewPlace()}>
      New place
    </Command>
  );

  return (
    <Page
      title="Places and marches"
      back={mapped ? { to: MAP_ROUTE, label: 'Map' } : undefined}
      fill
      actions={
        <>
          <Command icon={IconEye} onClick={openSightings}>
            Sightings
          </Command>
          {newPlace}
          <Command
            variant="filled"
            icon={IconRoute}
            unavailable={units.length === 0 && say('Muster {a unit} first')}
            onClick={() => openMarch()}
          >
            Order a march
          </Command>
        </>
      }
    >
      {marches.length > 0 && (
        <Panel title="On the march" flush flex="none">
          <MarchList marches={marches} />
        </Panel>
      )}
      {chosen ? (
        <div className={classes.columns}>
          <div className={classes.column}>
            <SiegeList />
            <Panel
              title="Places"
              flush
              fill
              actions={
                <>
                  {!mapped && <AddMap />}
                  <MoreMenu name="the places" entries={[['Building table', openBuildingTable]]} />
                </>
              }
            >
              <SpotList spots={spots} chosen={chosen} />
            </Panel>
            {unplaced.length > 0 && <p className={classes.unplaced}>At no named place: {someOf(war, unplaced)}.</p>}
          </div>
          <SpotPanel key={chosen} spot={chosen} />
        </div>
      ) : (
        <Empty
          icon={IconMap2}
          title="No places yet"
          action={
            <>
              {newPlace}
              {!mapped && <AddMap />}
            </>
          }
        >
          {say(
            'Name a town, a ford or a pass. {Units} march between places, and hostile {units} that meet are offered a battle.',
          )}
        </Empty>
      )}
    </Page>
  );
}

function AddMap(): ReactNode {
  return (
    <Command variant="subtle" color="gray" icon={IconMap2} onClick={openNewMap}>
      Add a map
    </Command>
  );
}

function SpotPanel({ spot }: { spot: Spot }): ReactNode {
  const war = useWar();
  const place = placeAt(war, spot);
  const garrison = <Garrison spot={spot} />;
  if (place) return <PlacePanel place={place}>{garrison}</PlacePanel>;
  const standoff = standoffAt(war, spot);
  return (
    <Panel title={spotTitle(war, spot)} fill>
      {(standoff.meeting || isUnsettled(standoff)) && <MeetingChoices standoff={standoff} />}
      {garrison}
      <SpotNotes spot={spot} mt="md" />
    </Panel>
  );
}
