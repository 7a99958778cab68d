import { Group, SimpleGrid, Slider } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight, IconGitBranch, IconHourglassEmpty } from '@tabler/icons-react';
import { bp, counted, plain } from '@warledger/shared/1-core/text/format';
import { unwrap } from '@warledger/shared/1-core/values/result';
import { healthOf } from '@warledger/shared/2-rules/troops/health';
import { weeksClosedBy } from '@warledger/shared/3-war/calendar/dates';
import { Campaign } from '@warledger/shared/3-war/campaign/campaign';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { strengthOf } from '@warledger/shared/3-war/chronicle/census';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { scoresOf } from '@warledger/shared/3-war/government/sheet';
import { whereaboutsOf } from '@warledger/shared/3-war/realm/whereabouts';
import { datesOf } from '@warledger/shared/5-papers/history/span';
import { troublesOf } from '@warledger/shared/5-papers/reports/roster';
import { type ReactNode, useCallback, useState } from 'react';
import { host } from '../../1-base/host/host';
import { polityInk } from '../../1-base/theme/colours';
import { Command, IconCommand } from '../../2-kit/buttons';
import { confirm } from '../../2-kit/confirm';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { HpBar } from '../../2-kit/HpBar';
import { NumberInput } from '../../2-kit/NumberInput';
import { Panel } from '../../2-kit/Panel';
import { Stat } from '../../2-kit/Stat';
import { Indexing } from '../../3-session/index/Indexing';
import { useFetched } from '../../3-session/index/use-fetched';
import { useWar } from '../../3-session/mirror/hooks';
import { enterWhenOpened } from '../../3-session/mirror/session';
import { say } from '../../3-session/mirror/words';
import { weekFault, weekIn } from '../../4-parts/forms/typed-week';
import { PolityTag } from '../../4-parts/tags/PolityTag';

export function PastWeek(): ReactNode {
  const war = useWar();
  const closed = weeksClosedBy(war.day);
  const { volume } = war.settings;
  const first = volume ? weeksClosedBy(volume.day) + 1 : 1;
  const [typed, setTyped] = useState<number | string>(closed);
  if (closed < first) {
    return (
      <Empty icon={IconHourglassEmpty} title={volume ? 'No week has closed in this volume' : 'No week has closed yet'}>
        Close a week in the war room. You can then look back at it, or branch a new campaign from it.
      </Empty>
    );
  }
  const week = weekIn(typed, closed);
  const fault = weekFault(typed, closed);
  // The arrows and the slider lead back from a week that cannot be read.
  const near = week ?? closed;
  return (
    <>
      <Group gap="xs" wrap="nowrap">
        <IconCommand
          icon={IconChevronLeft}
          label="The week before"
          unavailable={near <= first && (volume ? 'Earlier weeks are in an earlier volume' : 'This is the first week')}
          onClick={() => setTyped(near - 1)}
        />
        <NumberInput
          w={96}
          aria-label="Week"
          leftSection="Week"
          leftSectionWidth={48}
          error={Boolean(fault)}
          value={typed}
          onChange={setTyped}
        />
        <IconCommand
          icon={IconChevronRight}
          label="The week after"
          unavailable={near === closed && 'This is the last week to have closed'}
          onClick={() => setTyped(near + 1)}
        />
        <Slider
          flex={1}
          size="sm"
          min={first}
          max={closed}
          label={null}
          thumbLabel="Move through the weeks"
          value={near}
          onChange={setTyped}
        />
        <Group w={290} justify="center" c={fault ? 'var(--loss)' : 'dimmed'}>
          {week === null ? fault : datesOf(war.settings.calendar, { fromWeek: week, toWeek: week })}
        </Group>
        <Command icon={IconGitBranch} unavailable={fault} onClick={() => branch(near)}>
          Branch from here
        </Command>
      </Group>
      {week !== null && <AsItStood week={week} />}
    </>
  );
}

async function branch(week: number): Promise<void> {
  const agreed = await confirm({
    title: `Branch from week ${week}`,
    body: `A new campaign opens at the close of week ${week}, with all the history up to then. This campaign stays in the library as it is.`,
    verb: 'Branch',
  });
  if (agreed) await enterWhenOpened(host.call('library.branch', { week }));
}

function AsItStood(props: { week: number }): ReactNode {
  const [week] = useDebouncedValue(props.week, 120);
  const { value: then, fault } = useFetched(
    useCallback(async () => new Campaign(unwrap(await host.call('history.week', { week }))), [week]),
  );
  if (fault) return <Empty title={`Week ${week} cannot be shown`}>{fault}</Empty>;
  if (!then) return <Indexing />;
  return (
    <>
      <SimpleGrid
        cols={{ base: 2, lg: 3 }}
        spacing={12}
        mah="45%"
        flex="none"
        style={{ overflowY: 'auto' }}
        tabIndex={0}
      >
        {strengthOf(then).map(({ polity: id, units, men }) => {
          const { colour, treasury, unrest } = then.get(id);
          const { economy, loyalty, stability } = scoresOf(then, id);
          return (
            <Panel key={id} band={polityInk(colour)} title={<PolityTag id={id}>{then.get(id).name}</PolityTag>}>
              <Group grow align="start" mb={4}>
                <Stat label="Treasury">{bp(treasury)}</Stat>
                <Stat label={counted(units, say('{unit}'))}>{counted(men, 'soldier')}</Stat>
              </Group>
              Economy {plain(economy.value)} · Loyalty {plain(loyalty.value)} · Stability {plain(stability.value)} ·
              Unrest {unrest}
            </Panel>
          );
        })}
      </SimpleGrid>
      <Panel fill flush title={`Under arms at the close of week ${week}`}>
        <DataTable
          label={say(`{Units} at the close of week ${week}`)}
          rows={then.all('unit').filter(isUnderArms)}
          columns={columnsOf(then)}
          rowKey={(unit) => unit.id}
          empty={<Empty title="Nobody was under arms" />}
        />
      </Panel>
    </>
  );
}

function columnsOf(then: War): DataColumn<Unit>[] {
  const text = (key: string, read: (unit: Unit) => string, width?: number): DataColumn<Unit> => ({
    key,
    title: key,
    cell: read,
    sortBy: read,
    width,
  });
  return [
    {
      key: say('{Unit}'),
      title: say('{Unit}'),
      width: '27%',
      sortBy: (unit) => unit.name,
      cell: (unit) => <PolityTag id={unit.polity}>{unit.name}</PolityTag>,
    },
    text('Size', (unit) => unit.size, 60),
    {
      key: 'hp',
      title: 'hp',
      width: 140,
      sortBy: (unit) => unit.hp,
      cell: (unit) => <HpBar {...healthOf(unit, unit.hp)} />,
    },
    text('Commander', (unit) => (unit.commander ? then.get(unit.commander).name : '')),
    text('Where', (unit) => whereaboutsOf(then, unit)),
    text('Trouble', (unit) => troublesOf(then, 'gm', unit).join(', ')),
  ];
}
