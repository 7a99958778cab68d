import { DAYS_IN_WEEK } from '../calendar/dates';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';

export function turnLengthOf(war: War): 'week' | 'month' {
  return war.settings.turnLength ?? ruleSetOf(war).turn;
}

/** On average, for turning a turn's BP into a week's. */
export function weeksInTurn(war: War): number {
  if (turnLengthOf(war) === 'week') return 1;
  const { months } = war.settings.calendar;
  return months.reduce((sum, { days }) => sum + days, 0) / months.length / DAYS_IN_WEEK;
}
