import { IconBuildingCastle, IconMap2, IconPlus, IconRoute, IconSwords } from '@tabler/icons-react';
import { counted } from '@warledger/shared/1-core/text/format';
import { isMarching } from '@warledger/shared/3-war/forces/engagements';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { defenseFigure } from '@warledger/shared/3-war/realm/buildings';
import type { Place } from '@warledger/shared/3-war/realm/records';
import { encounterAt, spotOf, unitsAt } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { Link, useRoute } from 'wouter';
import { Command } from '../../2-kit/buttons';
import { type Column, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { Explained } from '../../2-kit/Explained';
import { Name } from '../../2-kit/Name';
import { Page } from '../../2-kit/Page';
import { Panel } from '../../2-kit/Panel';
import { PolityMark } from '../../2-kit/PolityMark';
import { useWar } from '../../3-session/mirror/hooks';
import { openBuildingTable } from '../../4-parts/realm/BuildingTable';
import { openMarch } from '../../4-parts/realm/MarchDialog';
import { openNewPlace } from '../../4-parts/realm/PlaceDialog';
import { PlacePanel } from '../../4-parts/realm/PlacePanel';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import { Garrison } from './Garrison';
import { MarchList } from './MarchList';
import classes from './places.module.css';

export function PlacesPage(): ReactNode {
  const war = useWar();
  const [, route] = useRoute('/map/:id');
  const places = war.all('place');
  const chosen = places.find(({ id }) => id === route?.id) ?? places[0];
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
      subtitle={places.length > 0 && unplaced.length > 0 && `${counted(unplaced.length, 'unit')} at no named place`}
      fill
      actions={
        <>
          <Command icon={IconBuildingCastle} onClick={openBuildingTable}>
            Building table
          </Command>
          {newPlace}
          <Command
            variant="filled"
            icon={IconRoute}
            unavailable={units.length === 0 && 'Muster a unit first'}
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
          <Panel title="Places" flush fill>
            <Places chosen={chosen} />
          </Panel>
          <PlacePanel key={chosen.id} place={chosen}>
            <Garrison place={chosen} />
          </PlacePanel>
        </div>
      ) : (
        <Empty icon={IconMap2} title="The map is blank" action={newPlace}>
          Name a town, a ford or a pass. Units march between places, and hostile units that meet in one are offered a
          battle.
        </Empty>
      )}
    </Page>
  );
}

function Places({ chosen }: { chosen: Place }): ReactNode {
  const war = useWar();
  const columns: Column<Place>[] = [
    {
      key: 'name',
      title: 'Place',
      sortBy: ({ name }) => name,
      cell: ({ id, name, polity }) => (
        <PolityTag id={polity}>
          <Link to={`/map/${id}`} title={name} aria-current={id === chosen.id || undefined}>
            <Name>{name}</Name>
          </Link>
        </PolityTag>
      ),
    },
    {
      key: 'defense',
      title: 'Defense',
      width: 72,
      align: 'center',
      sortBy: (place) => defenseFigure(war, place).value,
      cell: (place) => <Explained label="Defense" figure={defenseFigure(war, place)} />,
    },
    { key: 'units', title: 'Units', width: '34%', cell: (place) => <Presence place={place} /> },
  ];
  return (
    <DataTable
      label="Places"
      rows={war.all('place')}
      columns={columns}
      rowKey={({ id }) => id}
      isSelected={({ id }) => id === chosen.id}
    />
  );
}

function Presence({ place }: { place: Place }): ReactNode {
  const war = useWar();
  const units = unitsAt(war, place.id);
  return (
    <div className={classes.presence}>
      {encounterAt(war, place, units) && (
        <IconSwords size={17} color="var(--loss)" role="img" aria-label="Contested" title="Hostile units are here" />
      )}
      {[...new Set(units.map(({ polity }) => polity))].map((id) => {
        const polity = id && war.get(id);
        return (
          <span key={id} title={polity?.name ?? 'No polity'}>
            <PolityMark polity={polity} />
            {units.filter((unit) => unit.polity === id).length}
          </span>
        );
      })}
    </div>
  );
}
