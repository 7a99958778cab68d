import { Progress } from '@mantine/core';
import { IconArrowBackUp, IconHandStop } from '@tabler/icons-react';
import { someOf } from '@warledger/shared/army/labels';
import { plain } from '@warledger/shared/figures/format';
import type { March } from '@warledger/shared/realm/records';
import { columnOf } from '@warledger/shared/realm/whereabouts';
import type { ReactNode } from 'react';
import { IconCommand } from '../kit/buttons';
import { type Column, DataTable } from '../kit/DataTable';
import { PolityTag } from '../kit/PolityTag';
import { act } from '../session/act';
import { useWar } from '../session/hooks';
import { arrivalInWords, arrivalsIn, ifForagingGoesOn } from './arrivals';
import { PlaceLink } from './PlaceLink';
import classes from './realm.module.css';

export function MarchList({ marches }: { marches: readonly March[] }): ReactNode {
  const war = useWar();
  const columns: Column<March>[] = [
    {
      key: 'column',
      title: 'Column',
      cell: (march) => {
        const column = columnOf(war, march);
        return <PolityTag id={column[0]?.polity}>{someOf(war, column)}</PolityTag>;
      },
    },
    {
      key: 'from',
      title: 'From',
      width: '13%',
      cell: ({ from }) => from && <PlaceLink place={war.get(from)} />,
    },
    { key: 'to', title: 'To', width: '13%', cell: ({ to }) => <PlaceLink place={war.get(to)} /> },
    {
      key: 'progress',
      title: 'Hexes',
      width: 130,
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
      width: '27%',
      sortBy: ({ id }) => arrivalsIn(war).get(id)?.day ?? Number.MAX_SAFE_INTEGER,
      cell: (march) => <Arrives march={march} />,
    },
    {
      key: 'orders',
      title: 'Orders',
      width: 84,
      align: 'right',
      cell: ({ id, from, to, covered }) => (
        <>
          <IconCommand
            icon={IconArrowBackUp}
            label="Turn back"
            unavailable={(!from && 'It set out from no named place') || (covered === 0 && 'It has not moved yet')}
            onClick={() => act('march.turnBack', { march: id, to })}
          />
          <IconCommand icon={IconHandStop} label="Halt here" onClick={() => act('march.halt', { march: id })} />
        </>
      ),
    },
  ];
  return (
    <DataTable
      label="Marches"
      rows={marches}
      columns={columns}
      rowKey={({ id }) => id}
      rowHeight={36}
      maxHeight={176}
    />
  );
}

function Arrives({ march }: { march: March }): ReactNode {
  const war = useWar();
  const arrival = arrivalsIn(war).get(march.id);
  const words = [arrival && arrivalInWords(war, arrival), ifForagingGoesOn(war, march)].filter(Boolean).join(', or ');
  return (
    <div className={classes.arrives} title={words}>
      {words}
    </div>
  );
}
