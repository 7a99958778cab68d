import { NativeSelect } from '@mantine/core';
import { bp, percent, plain } from '@warledger/shared/1-core/text/format';
import { apportion, percentShares } from '@warledger/shared/1-core/text/shares';
import type { Matchup } from '@warledger/shared/2-rules/counsel/study';
import { labelsOf } from '@warledger/shared/2-rules/engine/labels';
import type { Setup } from '@warledger/shared/2-rules/engine/state';
import { DEFAULT_TRIALS, type ExpectedLoss, type Forecast } from '@warledger/shared/2-rules/forecast/forecaster';
import type { UnitForecast } from '@warledger/shared/2-rules/forecast/tally';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import { ATTRIBUTES } from '@warledger/shared/3-war/polity/records';
import type { Untitled } from '@warledger/shared/5-papers/charts/chart';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { Stat } from '../../2-kit/Stat';
import { useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { Chart } from '../../4-parts/charts/Chart';
import { OddsBar } from '../../4-parts/forecast/OddsBar';
import { StudyStatus } from '../../4-parts/forecast/StudyStatus';
import { sideInks } from '../../4-parts/forecast/side-inks';
import { useStudy } from '../../4-parts/forecast/worker/use-study';
import classes from './forecast-screen.module.css';
import { quantile, Spread } from './Spread';

const TRIALS = [DEFAULT_TRIALS, 100_000, 1_000_000].map((count) => ({
  value: `${count}`,
  label: `${plain(count)} trials`,
}));
const LONGEST_CHARTED = 12;
/** One of these befalls a unit in each trial. */
const ENDS = ['stood', 'withdrew', 'routed', 'regrouped', 'destroyed'] as const;

export function OddsReport({ state, plan }: Matchup): ReactNode {
  const [trials, setTrials] = useState(DEFAULT_TRIALS);
  const study = useStudy('odds', { state, plan, trials });
  const forecast = study.answer;
  // The details are slower to draw than the odds, and must not hold them back.
  const detail = useDeferredValue(forecast);
  return (
    <div className={classes.report} aria-busy={!study.done}>
      <Panel flush>
        <div className={classes.verdict}>
          <OddsBar setup={state.setup} forecast={forecast} large />
          <div className={classes.losses}>
            <Loss loss={forecast?.losses[0]} />
            <Loss loss={forecast?.losses[1]} />
          </div>
        </div>
        <StudyStatus study={study}>
          <NativeSelect
            aria-label="Trials"
            variant="unstyled"
            data={TRIALS}
            value={trials}
            onChange={(event) => setTrials(Number(event.currentTarget.value))}
          />
          {forecast && footnote(forecast)}
        </StudyStatus>
      </Panel>
      {detail && <Fates forecast={detail} setup={state.setup} />}
      {detail && <Chart title="How long it lasts" chart={roundsChart(detail)} height={100} />}
    </div>
  );
}

function footnote({ trials, stalemates, rounds }: Forecast): string {
  const stuck = stalemates > 0 ? ` Draws include ${percent(stalemates / trials)} stalemates.` : '';
  return `${plain(trials)} played; ± is the 95% margin. Half are over by round ${quantile(rounds, 0.5) + 1}.${stuck}`;
}

function Loss({ loss }: { loss?: ExpectedLoss }): ReactNode {
  const toPolity = ATTRIBUTES.map(
    (attribute) => `${ATTRIBUTE_NAMES[attribute]} ${loss?.[attribute].toFixed(1) ?? '–'}`,
  );
  return (
    <Stat label="Expected loss" note={toPolity.join(', ')}>
      {loss ? bp(Math.round(loss.bp)) : '–'}
    </Stat>
  );
}

function Fates({ forecast, setup }: { forecast: Forecast; setup: Setup }): ReactNode {
  const inks = sideInks(useWar(), setup);
  const { regroups } = useRuleSet().aftermath;
  const chance = (key: (typeof ENDS)[number], title: string, width: number): DataColumn<UnitForecast> => ({
    key,
    title,
    width,
    align: 'right',
    cell: (unit) => (unit[key] === 0 ? '–' : percentShares(ENDS.map((end) => unit[end]))[ENDS.indexOf(key)]),
    sortBy: (unit) => -unit[key],
  });
  const columns: DataColumn<UnitForecast>[] = [
    {
      key: 'name',
      title: say('{Unit}'),
      cell: ({ name, side }) => (
        <div className={classes.sided} style={{ borderColor: inks[side] }}>
          <Name>{name}</Name>
        </div>
      ),
    },
    chance('stood', 'Stands', 60),
    chance('withdrew', 'Leaves', 60),
    chance('routed', 'Routs', 56),
    ...(regroups ? [chance('regrouped', 'Regroups', 80)] : []),
    chance('destroyed', 'Destroyed', 84),
    { key: 'spread', title: 'hp left', width: 84, cell: ({ hp, side }) => <Spread counts={hp} ink={inks[side]} /> },
    {
      key: 'hp',
      title: 'Mean hp',
      width: 74,
      align: 'right',
      cell: ({ meanHp, hp }) => `${Math.round(meanHp)}/${hp.length - 1}`,
    },
  ];
  const labels = labelsOf(setup);
  const rows = forecast.units.map((unit, place) => ({ ...unit, place, name: labels[place] ?? unit.name }));
  return (
    <Panel flush>
      <DataTable
        label={say('What becomes of each {unit}')}
        rows={rows}
        columns={columns}
        rowKey={({ place }) => `${place}`}
        rowHeight={28}
        maxHeight={380}
      />
    </Panel>
  );
}

function roundsChart({ rounds }: Forecast): Untitled {
  const first = rounds.findIndex((count) => count > 0);
  const charted = rounds.slice(first, first + LONGEST_CHARTED);
  const later = rounds.slice(first + LONGEST_CHARTED);
  const counts = later.length > 0 ? [...charted, later.reduce((sum, count) => sum + count)] : charted;
  return {
    kind: 'stack',
    xLabel: 'Round',
    unit: '% of trials',
    series: [{ name: 'Battles that end' }],
    points: apportion(counts, 1000).map((tenths, place) => ({
      x: place < charted.length ? first + place + 1 : 'Later',
      values: [tenths / 10],
    })),
  };
}
