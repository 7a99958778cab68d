import { Button, Group, Text } from '@mantine/core';
import { IconFileSpreadsheet, IconPrinter, IconSearch, IconSwords } from '@tabler/icons-react';
import { SIDES } from '@warledger/shared/battle/naming';
import { dateOf, weekOf } from '@warledger/shared/calendar/dates';
import type { War } from '@warledger/shared/campaign/war';
import { type BattleSummary, battlesCsv, ROLES, resultOf } from '@warledger/shared/chronicle/battles';
import { matcher } from '@warledger/shared/chronicle/search';
import type { SideIndex } from '@warledger/shared/engine/state';
import { bp } from '@warledger/shared/figures/format';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { saveCsv } from '../host/saving';
import { Command, IconCommand } from '../kit/buttons';
import { type Column, DataTable } from '../kit/DataTable';
import { Empty } from '../kit/Empty';
import { Name } from '../kit/Name';
import { Panel } from '../kit/Panel';
import { PolityMark } from '../kit/PolityMark';
import { SearchField } from '../kit/SearchField';
import { printReport } from '../print/open';
import { useWar } from '../session/hooks';
import { useBattles } from './index/hooks';
import { Indexing } from './index/Indexing';
import { reportRoute } from './subjects';

export function Battles(): ReactNode {
  const war = useWar();
  const { name, calendar } = war.settings;
  const battles = useBattles();
  const [search, setSearch] = useState('');
  const found = useMemo(() => {
    if (!search) return battles ?? [];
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
      <div className="toolbar">
        <SearchField
          label="Search the battles"
          hint="Search by battle, place, side, unit or commander"
          value={search}
          onChange={setSearch}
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
        columns={columnsOf(war)}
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

function columnsOf(war: War): Column<BattleSummary>[] {
  const side = (index: SideIndex): Column<BattleSummary> => ({
    key: ROLES[index],
    title: ROLES[index],
    sortBy: ({ sides }) => sides[index].name,
    cell: ({ sides, winner }) => {
      const { name, polities } = sides[index];
      return (
        <Group gap={3} wrap="nowrap" title={name}>
          {(polities.length > 0 ? polities : [null]).map((polity) => (
            <PolityMark key={polity?.id ?? ''} polity={polity && war.find(polity.id)} />
          ))}
          <Text span inherit truncate ml={3} fw={winner === index ? 700 : undefined}>
            {name}
          </Text>
        </Group>
      );
    },
  });
  return [
    {
      key: 'week',
      title: 'Week',
      width: 62,
      sortBy: ({ day }) => day,
      cell: ({ day }) => <span title={dateOf(war.settings.calendar, day)}>{weekOf(day)}</span>,
    },
    {
      key: 'name',
      title: 'Battle',
      width: '21%',
      sortBy: ({ name }) => name,
      cell: ({ id, name }) => (
        <Link to={reportRoute(id)}>
          <Name>{name}</Name>
        </Link>
      ),
    },
    ...SIDES.map(side),
    {
      key: 'result',
      title: 'Result',
      width: 104,
      sortBy: ({ winner }) => winner ?? 2,
      cell: (battle) => (
        <span title={resultOf(battle)}>{battle.winner === null ? 'Drawn' : `${ROLES[battle.winner]} won`}</span>
      ),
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
