import type { Polity } from '@warledger/shared/3-war/polity/records';
import { attributesChart, burdensChart, governedWeeks } from '@warledger/shared/5-papers/history/government-charts';
import type { ReactNode } from 'react';
import { useIndexed } from '../../3-session/index/live-index';
import { useWar } from '../../3-session/mirror/hooks';
import { Chart } from '../../4-parts/charts/Chart';

/** Nothing for a polity that was kept by hand in all of these weeks. */
export function GovernmentCharts({ polity, fromWeek }: { polity: Polity; fromWeek: number }): ReactNode {
  const war = useWar();
  const censuses = useIndexed('census', (index) => index.all('census'), []);
  const weeks = governedWeeks(war, polity.id, censuses ?? []).filter(({ week }) => week >= fromWeek);
  if (weeks.length === 0) return null;
  return [attributesChart(weeks), burdensChart(weeks)].map((chart) => (
    <Chart key={chart.title} title={chart.title} height={230} chart={censuses && chart} />
  ));
}
