import { Group, Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { IconShieldCheck } from '@tabler/icons-react';
import { bp } from '@warledger/shared/1-core/text/format';
import { MAX_BP, whole } from '@warledger/shared/1-core/values/fields';
import { dateOf, lastDayOf, weekOf } from '@warledger/shared/3-war/calendar/dates';
import { leviesTaxes } from '@warledger/shared/3-war/government/taxes';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { HORIZON_WEEKS } from '@warledger/shared/4-time/outlook/look-ahead';
import { type Leaving, type Outlook, outlookOf, supposing } from '@warledger/shared/4-time/outlook/outlook';
import { inWeek } from '@warledger/shared/4-time/outlook/prospect';
import { type ReactNode, useMemo, useState } from 'react';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { NumberInput } from '../../2-kit/NumberInput';
import { Panel } from '../../2-kit/Panel';
import { useTreasuryWeeks } from '../../3-session/index/hooks';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { Chart } from '../../4-parts/charts/Chart';
import { PurchaseOutlook } from '../../4-parts/polity/PurchaseOutlook';
import { useOutlook } from '../../4-parts/polity/use-outlook';
import { UnitLink } from '../../4-parts/tags/links';
import { leavingMarks, outlookChart, PAST_WEEKS } from './outlook-chart';
import classes from './polity-screen.module.css';

const DEPARTURES = { deserts: 'Deserts', rebels: 'Rebels', lingers: 'Your choice' };

const PRICE = whole(0, MAX_BP).default(0);
const WEEKLY = whole(-MAX_BP, MAX_BP).default(0);

/** The height of a chart's title and key. */
const CHART_FRAME = 90;

export function OutlookTab({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const past = useTreasuryWeeks(weekOf(war.day) - PAST_WEEKS);
  const outlook = useOutlook(polity.id);
  const [price, setPrice] = useState<number | string>('');
  const [weekly, setWeekly] = useState<number | string>('');
  const affordable = PRICE.refine(
    (amount) => amount <= Math.max(0, polity.treasury),
    `It has only ${bp(polity.treasury)}`,
  );
  const { data: once, error: priceError } = affordable.safeParse(price === '' ? undefined : price);
  const { data: each, error: weeklyError } = WEEKLY.safeParse(weekly === '' ? undefined : weekly);
  const after = useMemo(
    () => (once !== undefined && each !== undefined && (once || each) ? supposing(war, polity.id, once, each) : null),
    [war, polity.id, once, each],
  );
  const bought = useMemo(() => (after ? outlookOf(after, polity.id) : undefined), [after, polity.id]);
  const untaxed = useMemo(
    () => (leviesTaxes(war, polity) ? outlookOf(war, polity.id, { taxes: 'none' }) : undefined),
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
              error={priceError?.issues[0]?.message}
            />
            <NumberInput
              label="And each week"
              placeholder="BP"
              value={weekly}
              onChange={setWeekly}
              error={weeklyError?.issues[0]?.message}
            />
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
        <Panel title={bought ? 'Who would leave after this purchase' : 'Who would leave'} flush fill>
          <Leavers outlook={bought ?? outlook} />
        </Panel>
      </div>
    </div>
  );
}

function Leavers({ outlook }: { outlook: Outlook }): ReactNode {
  const { calendar } = useWar().settings;
  const marks = leavingMarks(outlook);
  const columns: DataColumn<Leaving>[] = [
    { key: 'mark', title: 'Mark', width: 54, cell: ({ week }) => marks.get(week) },
    {
      key: 'week',
      title: 'Week',
      width: 50,
      cell: ({ week }) => <span title={dateOf(calendar, lastDayOf(week))}>{week}</span>,
    },
    { key: 'unit', title: say('{Unit}'), cell: ({ unit }) => <UnitLink unit={unit} /> },
    {
      key: 'how',
      title: 'How',
      width: 90,
      cell: ({ departure }) => DEPARTURES[departure],
    },
  ];
  return (
    <DataTable
      label={say('{Units} that would leave')}
      rows={[...outlook.leaving.values()]}
      columns={columns}
      rowKey={({ unit }) => unit.id}
      rowHeight={29}
      empty={
        <Empty icon={IconShieldCheck} title="Nobody">
          {say('No {unit}’s Morale is spent in the next')} {HORIZON_WEEKS} weeks.
        </Empty>
      }
    />
  );
}
