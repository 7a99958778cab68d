import type { Outlook } from '@warledger/shared/4-time/outlook/outlook';
import type { ChartData, Series } from '@warledger/shared/5-papers/charts/chart';
import type { TreasuryWeek } from '@warledger/shared/5-papers/history/weeks';

export const PAST_WEEKS = 26;
const LEAST_AHEAD = 26;
const MOST_AHEAD = 156;
const MOST_MARKS = 45;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

type Mark = NonNullable<ChartData['marks']>[number];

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
  const { dryWeek } = bought ?? outlook;
  const goings = [...leavingMarks(bought ?? outlook)].map(([x, label]) => ({ x, label }));
  const marks = dryWeek === null ? goings : [{ x: dryWeek, label: 'Dry' }, ...goings];
  const trouble = Math.max(now, ...marks.map(({ x }) => x));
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
    marks: spaced(
      marks.filter(({ x }) => x < now + ahead),
      (past.length + ahead) / MOST_MARKS,
    ),
  };
}

/** A letter for each week in which units leave, since their names would not fit on the chart. */
export function leavingMarks({ leaving }: Outlook): Map<number, string> {
  const weeks = [...new Set([...leaving.values()].map(({ week }) => week))];
  return new Map(weeks.slice(0, LETTERS.length).map((week, place) => [week, LETTERS.charAt(place)]));
}

/** Leaves out each mark that would be written over an earlier one. */
function spaced(marks: Mark[], weeksApart: number): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks) if (kept.every(({ x }) => Math.abs(mark.x - x) >= weeksApart)) kept.push(mark);
  return kept;
}
