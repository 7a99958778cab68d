import { Group, NativeSelect, Title } from '@mantine/core';
import { weekOf } from '@warledger/shared/3-war/calendar/dates';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import {
  commandersChart,
  expectationChart,
  lossesChart,
  outcomesChart,
} from '@warledger/shared/5-papers/history/battle-charts';
import type { WeekSpan } from '@warledger/shared/5-papers/history/span';
import { type ReactNode, useState } from 'react';
import { useBattles } from '../../3-session/index/hooks';
import { useAll, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { Chart } from '../../4-parts/charts/Chart';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import { GovernmentCharts } from './GovernmentCharts';
import classes from './history-screen.module.css';
import { ConsumptionCharts, IncomeChart, StrengthChart, TreasuryChart } from './WeeklyCharts';

const REACHES = [
  { value: '13', label: 'The last 13 weeks' },
  { value: '52', label: 'The last 52 weeks' },
  { value: 'Infinity', label: 'The whole war' },
];
const NO_BATTLES = 'No battle was fought in these weeks.';

/** The whole war's charts, and under them one polity's. */
export function Charts({ of }: { of: 'money' | 'battles' }): ReactNode {
  const war = useWar();
  const polities = war.all('polity');
  const [reach, setReach] = useState('52');
  const [chosen, setChosen] = useState('');
  const polity = polities.find(({ id }) => id === chosen) ?? polities.find(({ players }) => players) ?? polities[0];
  const toWeek = weekOf(war.day);
  const span = { fromWeek: Math.max(1, toWeek - Number(reach)), toWeek };
  return (
    <>
      <Group justify="space-between">
        <Title order={2}>{say('Every {polity}')}</Title>
        <NativeSelect
          w={220}
          aria-label="Weeks charted"
          data={REACHES}
          value={reach}
          onChange={(event) => setReach(event.currentTarget.value)}
        />
      </Group>
      <div className={classes.charts}>
        {of === 'money' ? (
          <>
            <TreasuryChart fromWeek={span.fromWeek} />
            <StrengthChart fromWeek={span.fromWeek} />
          </>
        ) : (
          <WarBattleCharts span={span} />
        )}
      </div>
      {polity && (
        <>
          <Group justify="space-between" wrap="nowrap">
            <Title order={2} miw={0}>
              <PolityTag id={polity.id} />
            </Title>
            <NativeSelect
              w={220}
              flex="none"
              aria-label={say('{Polity} charted')}
              data={polities.map(({ id, name }) => ({ value: id, label: name }))}
              value={polity.id}
              onChange={(event) => setChosen(event.currentTarget.value)}
            />
          </Group>
          <div key={polity.id} className={classes.charts}>
            {of === 'money' ? (
              <>
                <IncomeChart polity={polity} fromWeek={span.fromWeek} />
                <GovernmentCharts polity={polity} fromWeek={span.fromWeek} />
                <ConsumptionCharts polity={polity} fromWeek={span.fromWeek} />
              </>
            ) : (
              <PolityBattleCharts polity={polity} span={span} />
            )}
          </div>
        </>
      )}
    </>
  );
}

function WarBattleCharts({ span }: { span: WeekSpan }): ReactNode {
  const polities = useAll('polity');
  const battles = useBattles(span.fromWeek);
  return (
    <>
      <Chart
        title="Losses in battle"
        height={230}
        chart={battles && lossesChart(battles, polities, span)}
        empty={NO_BATTLES}
      />
      <Chart
        title="Commanders’ records"
        height={230}
        chart={battles && commandersChart(battles)}
        empty={say('No commander led {a unit} into battle in these weeks.')}
      />
    </>
  );
}

function PolityBattleCharts({ polity, span }: { polity: Polity; span: WeekSpan }): ReactNode {
  const battles = useBattles(span.fromWeek);
  return (
    <>
      <Chart title="Battle outcomes" chart={battles && outcomesChart(battles, polity.id, span)} empty={NO_BATTLES} />
      <Chart
        title="Expected against actual wins"
        chart={battles && expectationChart(battles, polity)}
        empty="No battle in these weeks has its opening odds."
      />
    </>
  );
}
