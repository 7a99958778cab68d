import type { TreasuryWeek } from '@warledger/shared/chronicle/weeks';
import type { ChartData, Series } from '@warledger/shared/reports/chart';
import type { Outlook } from '@warledger/shared/upkeep/outlook';

const PAST_WEEKS = 26;
const LEAST_AHEAD = 26;
const MOST_AHEAD = 156;

interface Futures {
  outlook: Outlook;
  untaxed?: Outlook;
  bought?: Outlook;
}

/** Half a year of closed weeks, then far enough ahead to show the trouble. */
export function outlookChart(
  now: number,
  weeks: TreasuryWeek[],
  { outlook, untaxed, bought }: Futures,
): Omit<ChartData, 'title'> {
  const { colour, treasury } = outlook.polity;
  const futures: [Outlook | undefined, Series][] = [
    [outlook, { name: 'Outlook', colour, dashed: true }],
    [untaxed, { name: 'With no taxes', dashed: true }],
    [bought, { name: 'With the purchase', tone: 'loss', dashed: true }],
  ];
  const shown = futures.flatMap(([future, series]) => (future ? { future, series } : []));
  const { dryWeek, leaving } = bought ?? outlook;
  const goings = [...leaving.values()].map(({ week }) => week);
  const trouble = Math.max(now, dryWeek ?? 0, ...goings);
  const ahead = Math.min(MOST_AHEAD, Math.max(LEAST_AHEAD, trouble - now + 6));

  const closed = weeks.filter(({ week }) => week < now).map(({ week, balance }) => ({ week, balance }));
  const past = (closed.length > 0 ? closed : [{ week: now - 1, balance: treasury }]).slice(-PAST_WEEKS);
  return {
    kind: 'line',
    xLabel: 'Week',
    unit: 'BP',
    series: [{ name: 'Treasury', colour }, ...shown.map(({ series }) => series)],
    points: [
      // The futures set out from the last closed week, so that the lines join.
      ...past.map(({ week, balance }) => ({
        x: week,
        values: [balance, ...shown.map(() => (week === now - 1 ? balance : null))],
      })),
      ...Array.from({ length: ahead }, (_, off) => ({
        x: now + off,
        values: [null, ...shown.map(({ future }) => future.balances[off] ?? null)],
      })),
    ],
    marks: [...(dryWeek === null ? [] : [{ x: dryWeek, label: 'Dry' }]), ...leavingMarks(goings)].filter(
      ({ x }) => x < now + ahead,
    ),
  };
}

/** Numbered as in the list beside the chart, since names would not fit. */
function leavingMarks(weeks: number[]): { x: number; label: string }[] {
  return [...new Set(weeks)].map((week) => {
    const [first, last] = [weeks.indexOf(week) + 1, weeks.lastIndexOf(week) + 1];
    return { x: week, label: first === last ? `${first}` : `${first}–${last}` };
  });
}
