import { SegmentedControl } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { weekOf } from '@warledger/shared/3-war/calendar/dates';
import { strengthOf } from '@warledger/shared/3-war/chronicle/census';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import {
  consumptionByCause,
  consumptionByUnit,
  incomeChart,
  type Measure,
  strengthChart,
  treasuryChart,
} from '@warledger/shared/5-papers/history/weekly-charts';
import { type ReactNode, useState } from 'react';
import { useTreasuryWeeks } from '../../3-session/index/hooks';
import { wholeLedger } from '../../3-session/index/ledger';
import { useIndexed } from '../../3-session/index/live-index';
import { useAll, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { Chart } from '../../4-parts/charts/Chart';

const MEASURES: { value: Measure; label: string }[] = [
  { value: 'men', label: 'Soldiers' },
  { value: 'hp', label: 'hp' },
  { value: 'units', label: '{Units}' },
];
const CLOSE_A_WEEK = 'Close a week in the war room, with some {units} to pay.';

export function TreasuryChart({ fromWeek }: { fromWeek: number }): ReactNode {
  const polities = useAll('polity');
  const weeks = useTreasuryWeeks(fromWeek);
  return <Chart title={say('Treasury by {polity}')} chart={weeks && treasuryChart(polities, weeks, fromWeek)} />;
}

export function StrengthChart({ fromWeek }: { fromWeek: number }): ReactNode {
  const war = useWar();
  const [measure, setMeasure] = useState<Measure>('men');
  const censuses = useIndexed('census', (index) => index.all('census'), []);
  const today = { week: weekOf(war.day), polities: strengthOf(war) };
  const shown = censuses && [...censuses.filter(({ week }) => week >= fromWeek && week < today.week), today];
  return (
    <Chart
      title="Army strength"
      chart={shown && strengthChart(war.all('polity'), shown, measure)}
      actions={
        <SegmentedControl
          aria-label="Measure of strength"
          data={MEASURES.map(({ value, label }) => ({ value, label: say(label) }))}
          value={measure}
          onChange={setMeasure}
        />
      }
    />
  );
}

export function IncomeChart({ polity, fromWeek }: { polity: Polity; fromWeek: number }): ReactNode {
  const thisWeek = weekOf(useWar().day);
  const closed = useTreasuryWeeks(fromWeek)
    ?.get(polity.id)
    ?.filter(({ week }) => week < thisWeek);
  return (
    <div style={{ gridColumn: 'span 2' }}>
      <Chart
        title="Income against Consumption"
        height={150}
        chart={closed && incomeChart(closed)}
        empty={say(CLOSE_A_WEEK)}
      />
    </div>
  );
}

export function ConsumptionCharts({ polity, fromWeek }: { polity: Polity; fromWeek: number }): ReactNode {
  // These two lie below the fold, and read every line of the ledger in their weeks.
  const [seen, { open: see }] = useDisclosure();
  const paid = useIndexed(
    'posting',
    async (index) => {
      if (!seen) return undefined;
      const lines = await wholeLedger(index, {
        polity: polity.id,
        categories: ['consumption', 'arrears', 'realm'],
        fromWeek,
      });
      return { byUnit: consumptionByUnit(polity, lines), byCause: consumptionByCause(polity, lines) };
    },
    [polity, fromWeek, seen],
  );
  return (
    <>
      <Chart
        title={say('Consumption by {unit}')}
        height={250}
        chart={paid?.byUnit}
        empty={say(CLOSE_A_WEEK)}
        onSeen={see}
      />
      <Chart title="Consumption by cause" height={250} chart={paid?.byCause} empty={say(CLOSE_A_WEEK)} onSeen={see} />
    </>
  );
}
