import { Group, SimpleGrid, Slider } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight, IconGitBranch, IconHourglassEmpty } from '@tabler/icons-react';
import type { Unit } from '@warledger/shared/army/records';
import { maxHpOf } from '@warledger/shared/army/sizes';
import { isUnderArms } from '@warledger/shared/army/unit';
import { weeksClosedBy } from '@warledger/shared/calendar/dates';
import { Campaign } from '@warledger/shared/campaign/campaign';
import { unwrap } from '@warledger/shared/campaign/result';
import type { War } from '@warledger/shared/campaign/war';
import { strengthOf } from '@warledger/shared/chronicle/census';
import { datesOf } from '@warledger/shared/chronicle/span';
import { bp, counted, plain } from '@warledger/shared/figures/format';
import { whereaboutsOf } from '@warledger/shared/realm/whereabouts';
import { troublesOf } from '@warledger/shared/reports/roster';
import { type ReactNode, useCallback, useState } from 'react';
import { host } from '../host/host';
import { Command, IconCommand } from '../kit/buttons';
import { confirm } from '../kit/confirm';
import { type Column, DataTable } from '../kit/DataTable';
import { Empty } from '../kit/Empty';
import { HpBar } from '../kit/HpBar';
import { NumberInput } from '../kit/NumberInput';
import { Panel } from '../kit/Panel';
import { PolityTag } from '../kit/PolityTag';
import { Stat } from '../kit/Stat';
import { useWar } from '../session/hooks';
import { enterWhenOpened } from '../session/session';
import { polityInk } from '../theme/colours';
import { Indexing } from './index/Indexing';
import { weekFault, weekIn } from './typed-week';
import { useFetched } from './use-fetched';

export function PastWeek(): ReactNode {
  const war = useWar();
  const closed = weeksClosedBy(war.day);
  const [typed, setTyped] = useState<number | string>(closed);
  if (closed === 0) {
    return (
      <Empty icon={IconHourglassEmpty} title="No week has closed yet">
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
          unavailable={near === 1 && 'This is the first week'}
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
          min={1}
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
          const { colour, treasury, economy, loyalty, stability, unrest } = then.get(id);
          return (
            <Panel key={id} band={polityInk(colour)} title={<PolityTag id={id}>{then.get(id).name}</PolityTag>}>
              <Group grow align="start" mb={4}>
                <Stat label="Treasury">{bp(treasury)}</Stat>
                <Stat label={counted(units, 'unit')}>{counted(men, 'soldier')}</Stat>
              </Group>
              Economy {plain(economy)} · Loyalty {plain(loyalty)} · Stability {plain(stability)} · Unrest {unrest}
            </Panel>
          );
        })}
      </SimpleGrid>
      <Panel fill flush title={`Under arms at the close of week ${week}`}>
        <DataTable
          label={`Units at the close of week ${week}`}
          rows={then.all('unit').filter(isUnderArms)}
          columns={columnsOf(then)}
          rowKey={(unit) => unit.id}
          empty={<Empty title="Nobody was under arms" />}
        />
      </Panel>
    </>
  );
}

function columnsOf(then: War): Column<Unit>[] {
  const text = (key: string, read: (unit: Unit) => string, width?: number): Column<Unit> => ({
    key,
    title: key,
    cell: read,
    sortBy: read,
    width,
  });
  return [
    {
      key: 'Unit',
      title: 'Unit',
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
      cell: (unit) => <HpBar hp={unit.hp} max={maxHpOf(unit)} />,
    },
    text('Commander', (unit) => (unit.commander ? then.get(unit.commander).name : '')),
    text('Where', (unit) => whereaboutsOf(then, unit)),
    text('Trouble', (unit) => troublesOf(then, unit).join(', ')),
  ];
}
