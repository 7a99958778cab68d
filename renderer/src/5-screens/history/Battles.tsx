import { Button, Group, Text } from '@mantine/core';
import { IconFileSpreadsheet, IconPrinter, IconSearch, IconSwords } from '@tabler/icons-react';
import { bp } from '@warledger/shared/1-core/text/format';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { SIDES } from '@warledger/shared/3-war/battle/naming';
import { dateOf, weekOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { type BattleSummary, battlesCsv, ROLES, resultOf } from '@warledger/shared/5-papers/history/battles';
import { matcher } from '@warledger/shared/5-papers/history/search';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { Command, IconCommand } from '../../2-kit/buttons';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { PolityMark } from '../../2-kit/PolityMark';
import { SearchField } from '../../2-kit/SearchField';
import { saveCsv } from '../../3-session/delivery/saving';
import { useBattles } from '../../3-session/index/hooks';
import { Indexing } from '../../3-session/index/Indexing';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { reportRoute } from '../../4-parts/history/subjects';
import { printReport } from '../../4-parts/print/open';

export function Battles(): ReactNode {
  const war = useWar();
  const { name } = war.settings;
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
          hint={say('Search by battle, place, side, {unit} or commander')}
          value={search}
          onChange={setSearch}
        />
        <Command
          icon={IconFileSpreadsheet}
          hint="One row for each battle listed"
          unavailable={found.length === 0 && 'No battle is listed'}
          onClick={() => saveCsv(`${name} battles`, (locale) => battlesCsv(war.settings, found, locale))}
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

function columnsOf(war: War): DataColumn<BattleSummary>[] {
  const side = (index: SideIndex): DataColumn<BattleSummary> => ({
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
