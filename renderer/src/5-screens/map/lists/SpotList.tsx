import { IconSwords } from '@tabler/icons-react';
import { hexName } from '@warledger/shared/1-core/hexes/hex';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { isUnsettled, standoffAt } from '@warledger/shared/3-war/meetings/standoff';
import { defenseFigure } from '@warledger/shared/3-war/realm/buildings';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import { hexOfSpot, placeAt, spotTitle } from '@warledger/shared/3-war/realm/spots';
import { unitsAt } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type DataColumn, DataTable } from '../../../2-kit/DataTable';
import { Explained } from '../../../2-kit/Explained';
import { Name } from '../../../2-kit/Name';
import { PolityMark } from '../../../2-kit/PolityMark';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { routeOnMap } from '../../../4-parts/tags/map-route';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import { routeInLists } from '../routes';
import classes from './lists.module.css';

/** Every place, and every bare hex that holds a unit. */
export function SpotList({ spots, chosen }: { spots: readonly Spot[]; chosen: Spot }): ReactNode {
  const war = useWar();
  const defenseAt = (spot: Spot): ReturnType<typeof defenseFigure> | undefined => {
    const place = placeAt(war, spot);
    return place && defenseFigure(war, place);
  };
  const hexColumn: DataColumn<Spot> = {
    key: 'hex',
    title: 'Hex',
    width: 62,
    sortBy: (spot) => hexOfSpot(war, spot) ?? 0,
    cell: (spot) => {
      const hex = hexOfSpot(war, spot);
      return (
        hex && (
          <Link to={routeOnMap(spot)} title="Show on the map">
            {hexName(hex)}
          </Link>
        )
      );
    },
  };
  const columns: DataColumn<Spot>[] = [
    {
      key: 'name',
      title: 'Place',
      sortBy: (spot) => spotTitle(war, spot),
      cell: (spot) => (
        <PolityTag id={placeAt(war, spot)?.polity}>
          <Link to={routeInLists(war, spot)} title={spotTitle(war, spot)} aria-current={spot === chosen || undefined}>
            <Name>{spotTitle(war, spot)}</Name>
          </Link>
        </PolityTag>
      ),
    },
    ...(mapOf(war) ? [hexColumn] : []),
    {
      key: 'defense',
      title: 'Defense',
      width: 72,
      align: 'center',
      sortBy: (spot) => defenseAt(spot)?.value ?? 0,
      cell: (spot) => {
        const figure = defenseAt(spot);
        return figure && <Explained label="Defense" figure={figure} />;
      },
    },
    {
      key: 'units',
      title: say('{Units}'),
      width: mapOf(war) ? '22%' : '34%',
      cell: (spot) => <Presence spot={spot} />,
    },
  ];
  return (
    <DataTable label="Places" rows={spots} columns={columns} rowKey={String} isSelected={(spot) => spot === chosen} />
  );
}

function Presence({ spot }: { spot: Spot }): ReactNode {
  const war = useWar();
  const units = unitsAt(war, spot);
  return (
    <div className={classes.presence}>
      {isUnsettled(standoffAt(war, spot, units)) && (
        <IconSwords
          size={17}
          color="var(--loss)"
          role="img"
          aria-label="Contested"
          title={say('Hostile {units} are here')}
        />
      )}
      {[...new Set(units.map(({ polity }) => polity))].map((id) => {
        const polity = id && war.get(id);
        return (
          <span key={id} title={polity?.name ?? say('No {polity}')}>
            <PolityMark polity={polity} />
            {units.filter((unit) => unit.polity === id).length}
          </span>
        );
      })}
    </div>
  );
}
