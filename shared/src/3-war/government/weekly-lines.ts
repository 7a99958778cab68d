import type { Id } from '../../1-core/values/ids';
import type { War } from '../campaign/war';
import type { Polity } from '../polity/records';
import { weeksInTurn } from './turn-length';

type WeeklyLine = Polity['recurring'][number];

/** A turn's figure as a weekly line. */
export function eachWeek(war: War, amount: number): number {
  return Math.round(amount / weeksInTurn(war));
}

/** Undefined if the polity has no line for that figure of its sheet. */
export function weeklyAmountFor(
  war: War,
  polity: Id<'polity'>,
  figure: NonNullable<WeeklyLine['standsFor']>,
): number | undefined {
  return war.get(polity).recurring.find(({ standsFor }) => standsFor === figure)?.amount;
}
