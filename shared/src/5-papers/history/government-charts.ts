import type { Id } from '../../1-core/values/ids';
import { weekOf } from '../../3-war/calendar/dates';
import type { War } from '../../3-war/campaign/war';
import type { Census } from '../../3-war/chronicle/records';
import { headlinesOf } from '../../3-war/government/period';
import { governmentOf } from '../../3-war/government/records';
import type { Headlines } from '../../3-war/government/turn-records';
import { HEADLINE_NAMES } from '../../3-war/government/turn-records';
import { ATTRIBUTES } from '../../3-war/polity/records';
import type { ChartData } from '../charts/chart';

/** A governed polity's figures as a week closed. */
interface GovernedWeek {
  week: number;
  sheet: Headlines;
}

/** The closed weeks in which it was governed, and then today if it still is. */
export function governedWeeks(war: War, polity: Id<'polity'>, censuses: readonly Omit<Census, 'id'>[]): GovernedWeek[] {
  const closed = censuses.flatMap(({ week, polities }) => {
    const sheet = polities.find((each) => each.polity === polity)?.sheet;
    return sheet ? { week, sheet } : [];
  });
  return governmentOf(war, polity) ? [...closed, { week: weekOf(war.day), sheet: headlinesOf(war, polity) }] : closed;
}

export function attributesChart(weeks: readonly GovernedWeek[]): ChartData {
  return { ...chartOf('Attributes against the Control DC', weeks, [...ATTRIBUTES, 'controlDc']), closeUp: true };
}

export function burdensChart(weeks: readonly GovernedWeek[]): ChartData {
  return chartOf('Size, Consumption and Unrest', weeks, ['size', 'consumption', 'unrest']);
}

function chartOf(title: string, weeks: readonly GovernedWeek[], figures: (keyof Headlines)[]): ChartData {
  return {
    title,
    kind: 'line',
    xLabel: 'Week',
    unit: 'Score',
    series: figures.map((each) => ({ name: HEADLINE_NAMES[each], dashed: each === 'controlDc' })),
    points: weeks.map(({ week, sheet }) => ({ x: week, values: figures.map((each) => sheet[each]) })),
  };
}
