import { Group, Progress } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { plain } from '@warledger/shared/1-core/text/format';
import { someOf } from '@warledger/shared/3-war/forces/labels';
import { whyNoTurningBack } from '@warledger/shared/3-war/marches/orders';
import type { March } from '@warledger/shared/3-war/realm/records';
import { columnOf } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { type DataColumn, DataTable } from '../../../2-kit/DataTable';
import { Name } from '../../../2-kit/Name';
import { useIsNarrow } from '../../../2-kit/use-is-narrow';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { arrivalDayInWords, arrivalsIn, ifForagingGoesOn } from '../../../4-parts/realm/arrivals';
import { openRedirect } from '../../../4-parts/realm/MarchDialog';
import { SpotLink } from '../../../4-parts/realm/SpotLink';
import { routeOnMap } from '../../../4-parts/tags/map-route';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import classes from './lists.module.css';

export function MarchList({ marches }: { marches: readonly March[] }): ReactNode {
  const war = useWar();
  const narrow = useIsNarrow();
  const columns: DataColumn<March>[] = [
    {
      key: 'column',
      title: 'Column',
      cell: (march) => {
        const column = columnOf(war, march);
        const name = someOf(war, column);
        return (
          <PolityTag id={column[0]?.polity}>
            {march.course ? (
              <Link to={routeOnMap(march.id)}>
                <Name>{name}</Name>
              </Link>
            ) : (
              name
            )}
          </PolityTag>
        );
      },
    },
    {
      key: 'from',
      title: 'From',
      width: '12%',
      cell: ({ from }) => from && <SpotLink spot={from} />,
    },
    { key: 'to', title: 'To', width: '12%', cell: ({ to }) => <SpotLink spot={to} /> },
    {
      key: 'progress',
      title: 'Hexes',
      width: 110,
      cell: ({ covered, hexes }) => (
        <div className={classes.progress}>
          <Progress value={(100 * covered) / hexes} color="brass" size="sm" flex={1} aria-label="Way behind it" />
          {plain(covered)} of {plain(hexes)}
        </div>
      ),
    },
    {
      key: 'arrives',
      title: 'Arrives',
      width: '19%',
      sortBy: ({ id }) => arrivalsIn(war).get(id)?.day ?? Number.MAX_SAFE_INTEGER,
      cell: (march) => <Arrives march={march} />,
    },
    {
      key: 'orders',
      title: 'Orders',
      width: 194,
      align: 'right',
      cell: (march) => (
        <Group gap={4} justify="end" wrap="nowrap">
          <IconCommand
            icon={IconPencil}
            size="sm"
            label={`Change the route of ${someOf(war, columnOf(war, march))}`}
            onClick={() => openRedirect(march.id)}
          />
          <Command
            size="compact-xs"
            unavailable={whyNoTurningBack(war, march)}
            onClick={() => act('march.turnBack', { march: march.id, to: march.to })}
          >
            Turn back
          </Command>
          <Command size="compact-xs" onClick={() => act('march.halt', { march: march.id })}>
            Halt here
          </Command>
        </Group>
      ),
    },
  ];
  return (
    <DataTable
      label="Marches"
      rows={marches}
      columns={columns.filter(({ key }) => !narrow || key !== 'from')}
      rowKey={({ id }) => id}
      rowHeight={36}
      maxHeight={176}
    />
  );
}

function Arrives({ march }: { march: March }): ReactNode {
  const war = useWar();
  const arrival = arrivalsIn(war).get(march.id);
  const words = [arrival && arrivalDayInWords(war, arrival), ifForagingGoesOn(war, march)]
    .filter(Boolean)
    .join(', or ');
  return (
    <div className={classes.arrives} title={words}>
      {words}
    </div>
  );
}
