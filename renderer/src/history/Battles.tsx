import { Button, TextInput } from '@mantine/core';
import { IconFileSpreadsheet, IconPrinter, IconSearch, IconSwords } from '@tabler/icons-react';
import { dateOf, weekOf } from '@warledger/shared/calendar/dates';
import type { Calendar } from '@warledger/shared/campaign/settings';
import { type BattleSummary, battlesCsv, resultOf } from '@warledger/shared/chronicle/battles';
import { matcher } from '@warledger/shared/chronicle/search';
import type { SideIndex } from '@warledger/shared/engine/state';
import { bp } from '@warledger/shared/figures/format';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { saveCsv } from '../host/saving';
import { Command, IconCommand } from '../kit/buttons';
import { type Column, DataTable } from '../kit/DataTable';
import { Empty } from '../kit/Empty';
import { Panel } from '../kit/Panel';
import { PolityTag } from '../kit/PolityTag';
import { printReport } from '../print/open';
import { useWar } from '../session/hooks';
import classes from './history.module.css';
import { useBattles } from './index/hooks';
import { Indexing } from './index/Indexing';
import { reportRoute } from './subjects';

export function Battles(): ReactNode {
  const { name, calendar } = useWar().settings;
  const battles = useBattles();
  const [search, setSearch] = useState('');
  const found = useMemo(() => {
    const matches = matcher(search);
    return battles?.filter((battle) => matches(wordsOf(battle))) ?? [];
  }, [battles, search]);

  if (!battles) return <Indexing />;
  if (battles.length === 0) {
    return (
      <Empty
        icon={IconSwords}
        title="No battle has been fought"
        action={
          <Button component={Link} to="/battle">
            Go to Battle
          </Button>
        }
      >
        Each battle leaves a report here once its aftermath is applied.
      </Empty>
    );
  }
  return (
    <Panel fill flush>
      <div className={classes.filters}>
        <TextInput
          flex={1}
          aria-label="Search the battles"
          placeholder="Search by battle, place, side, unit or commander"
          leftSection={<IconSearch size={14} />}
          value={search}
          onChange={(event) => setSearch(event.currentTarget.value)}
        />
        <Command
          icon={IconFileSpreadsheet}
          hint="One row for each battle listed"
          unavailable={found.length === 0 && 'No battle is listed'}
          onClick={() => saveCsv(`${name} battles`, battlesCsv(calendar, found))}
        >
          Export CSV
        </Command>
      </div>
      <DataTable
        label="Past battles"
        rows={found.toReversed()}
        columns={columnsOf(calendar)}
        rowKey={(battle) => battle.id}
        empty={
          <Empty icon={IconSearch} title="Nothing matches">
            Try fewer words.
          </Empty>
        }
      />
    </Panel>
  );
}

function wordsOf({ name, place, sides, forces }: BattleSummary): string {
  const named = [
    ...sides,
    ...sides.flatMap((side) => side.polities),
    ...forces,
    ...forces.map((force) => force.commander),
  ];
  return [name, place, ...named.map((each) => each?.name)].join(' ');
}

function lossOf({ cost }: BattleSummary): number {
  return cost.reduce((sum, each) => sum + each.bp, 0);
}

function columnsOf(calendar: Calendar): Column<BattleSummary>[] {
  const side = (title: string, index: SideIndex): Column<BattleSummary> => ({
    key: title,
    title,
    sortBy: ({ sides }) => sides[index].name,
    cell: ({ sides, winner }) => (
      <PolityTag id={sides[index].polities[0]?.id}>
        {winner === index ? <b>{sides[index].name}</b> : sides[index].name}
      </PolityTag>
    ),
  });
  return [
    {
      key: 'week',
      title: 'Week',
      width: 62,
      sortBy: ({ day }) => day,
      cell: ({ day }) => <span title={dateOf(calendar, day)}>{weekOf(day)}</span>,
    },
    {
      key: 'name',
      title: 'Battle',
      width: 250,
      sortBy: ({ name }) => name,
      cell: ({ id, name }) => (
        <Link to={reportRoute(id)} title={name}>
          {name}
        </Link>
      ),
    },
    side('Attacker', 0),
    side('Defender', 1),
    {
      key: 'result',
      title: 'Result',
      sortBy: resultOf,
      cell: (battle) => <span title={resultOf(battle)}>{resultOf(battle)}</span>,
    },
    {
      key: 'rounds',
      title: 'Rounds',
      width: 72,
      align: 'right',
      sortBy: ({ rounds }) => rounds,
      cell: ({ rounds }) => rounds,
    },
    { key: 'lost', title: 'Losses', width: 78, align: 'right', sortBy: lossOf, cell: (battle) => bp(lossOf(battle)) },
    {
      key: 'print',
      title: 'Print',
      width: 60,
      align: 'right',
      cell: ({ id, name }) => (
        <IconCommand
          display="flex"
          ml="auto"
          icon={IconPrinter}
          label={`Print ${name}`}
          onClick={() => printReport(id)}
        />
      ),
    },
  ];
}
