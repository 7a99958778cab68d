import { Group, Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { IconShieldCheck } from '@tabler/icons-react';
import { dateOf, lastDayOf, weekOf } from '@warledger/shared/calendar/dates';
import { bp } from '@warledger/shared/figures/format';
import type { Polity } from '@warledger/shared/polity/records';
import { HORIZON_WEEKS, type Leaving, type Outlook, outlookOf, supposing } from '@warledger/shared/upkeep/outlook';
import { type ReactNode, useMemo, useState } from 'react';
import { UnitLink } from '../army/links';
import { Chart } from '../charts/Chart';
import { useTreasuryWeeks } from '../history/index/hooks';
import { type Column, DataTable } from '../kit/DataTable';
import { Empty } from '../kit/Empty';
import { NumberInput } from '../kit/NumberInput';
import { Panel } from '../kit/Panel';
import { useWar } from '../session/hooks';
import { inWeek, useOutlook } from './outlook';
import { leavingMarks, outlookChart, PAST_WEEKS } from './outlook-chart';
import { PurchaseOutlook } from './PurchaseOutlook';
import classes from './polity.module.css';

const DEPARTURES = { deserts: 'Deserts', rebels: 'Rebels', lingers: 'You say' };

/** The height of a chart's title and key. */
const CHART_FRAME = 90;

export function OutlookTab({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const past = useTreasuryWeeks(weekOf(war.day) - PAST_WEEKS);
  const outlook = useOutlook(polity.id);
  const [price, setPrice] = useState<number | string>('');
  const [weekly, setWeekly] = useState<number | string>('');
  const tooDear = Number(price) > polity.treasury;
  const after = useMemo(
    () => ((price || weekly) && !tooDear ? supposing(war, polity.id, Number(price), Number(weekly)) : null),
    [war, polity.id, price, weekly, tooDear],
  );
  const bought = useMemo(() => (after ? outlookOf(after, polity.id) : undefined), [after, polity.id]);
  const untaxed = useMemo(
    () => (polity.taxes ? outlookOf(war, polity.id, { taxes: 'none' }) : undefined),
    [war, polity],
  );
  const { ref, height } = useElementSize();
  if (!outlook) return null;

  return (
    <div ref={ref} className={classes.outlook}>
      <Chart
        title="Treasury, past and to come"
        height={Math.max(240, height - CHART_FRAME)}
        chart={past && outlookChart(weekOf(war.day), past.get(polity.id) ?? [], { outlook, untaxed, bought })}
      />
      <div className={classes.stack}>
        <Panel title="What if" flex="none">
          <Group grow align="start" gap="xs" mb="xs">
            <NumberInput
              label="It spends now"
              placeholder="BP"
              value={price}
              onChange={setPrice}
              error={tooDear && `It has only ${bp(polity.treasury)}`}
            />
            <NumberInput label="And each week" placeholder="BP" value={weekly} onChange={setWeekly} />
          </Group>
          {after ? (
            <PurchaseOutlook polity={polity.id} after={after} />
          ) : (
            <Text size="sm" c="dimmed">
              {untaxed
                ? `Taxes are reckoned at their average. With none, the treasury ${untaxed.dryWeek ? `runs dry ${inWeek(war, untaxed.dryWeek)}` : 'still holds'}.`
                : 'Try a purchase here. Nothing is spent.'}
            </Text>
          )}
        </Panel>
        <Panel title={bought ? 'Who would leave, with it' : 'Who would leave'} flush fill>
          <Leavers outlook={bought ?? outlook} />
        </Panel>
      </div>
    </div>
  );
}

function Leavers({ outlook }: { outlook: Outlook }): ReactNode {
  const { calendar } = useWar().settings;
  const marks = leavingMarks(outlook);
  const columns: Column<Leaving>[] = [
    { key: 'mark', title: 'Mark', width: 56, cell: ({ week }) => marks.get(week) },
    {
      key: 'week',
      title: 'Week',
      width: 50,
      cell: ({ week }) => <span title={dateOf(calendar, lastDayOf(week))}>{week}</span>,
    },
    { key: 'unit', title: 'Unit', cell: ({ unit }) => <UnitLink unit={unit} /> },
    {
      key: 'how',
      title: 'How',
      width: 80,
      cell: ({ departure }) => DEPARTURES[departure],
    },
  ];
  return (
    <DataTable
      label="Units that would leave"
      rows={[...outlook.leaving.values()]}
      columns={columns}
      rowKey={({ unit }) => unit.id}
      rowHeight={29}
      empty={
        <Empty icon={IconShieldCheck} title="Nobody">
          No unit’s Morale is spent in the next {HORIZON_WEEKS} weeks.
        </Empty>
      }
    />
  );
}
