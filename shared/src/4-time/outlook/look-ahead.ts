import { DAYS_IN_WEEK, daysToUpkeep, lastDayOf, weekOf } from '../../3-war/calendar/dates';
import { Draft } from '../../3-war/campaign/draft';
import type { War } from '../../3-war/campaign/war';
import { averageTaxes, taxBaseOf } from '../../3-war/government/taxes';
import type { Polity } from '../../3-war/polity/records';
import type { LedgerLine } from '../../3-war/treasury/records';
import { foreseeTurns } from '../../3-war/turn/foreseen';
import type { Payday } from '../../3-war/upkeep/payday';
import { SCHEDULE } from '../schedule/schedule';
import { type Choices, dueDay, type LookAheadTopic, type Passage, passDay, type Step } from '../schedule/step';

/** Ten years. */
export const HORIZON_WEEKS = 520;

export interface Assumptions extends Partial<Choices> {
  taxes?: 'average' | 'none';
  /** How many Upkeeps to look at, this week's among them. */
  weeks?: number;
}

/** A future that is thrown away, and so needs no chronicle. */
class Future extends Draft {
  override chronicle(): void {}
}

export function futureOf(present: War): Draft {
  return new Future(present);
}

/** Time as it is foreseen: no tax is rolled, and no ledger is written. */
export function foreseen(war: War, assumptions: Assumptions, enter: (payday: Payday) => void = () => {}): Passage {
  const { taxes = 'average', release = [], keepForaging = false } = assumptions;
  const levies = new Map<Polity['id'], number>();
  for (const polity of war.all('polity'))
    if (polity.taxes && taxes === 'average') levies.set(polity.id, averageTaxes(taxBaseOf(war, polity)));
  const taxesOf = ({ id }: Polity): LedgerLine => ({
    category: 'taxes',
    label: 'Taxes, on average',
    amount: levies.get(id) ?? 0,
  });
  return { release, keepForaging, taxesOf, enter, turns: foreseeTurns(war, taxes) };
}

export function stepsBearingOn(question: LookAheadTopic): Step[] {
  return SCHEDULE.filter(({ bearsOn }) => bearsOn?.includes(question));
}

/**
 * Passes time on a draft, and yields after each day that it plays. It plays this week, and each later week in which a
 * step has something to do. The quiet weeks between are passed all at once, which is what makes ten years quick.
 */
export function* lookAhead(
  war: Draft,
  steps: readonly Step[],
  passage: Passage,
  weeks = HORIZON_WEEKS,
): Generator<void> {
  const end = lastDayOf(weekOf(war.day) + weeks - 1) + 1;
  while (war.day < end) {
    for (let left = daysToUpkeep(war.day); left > 0; left--) {
      passDay(war, steps, passage);
      yield;
    }
    // From the last step back, so that the dear question of the marches is asked of as few weeks as can be.
    const busy = steps.reduceRight(
      (limit, step) => Math.min(limit, step.quietUntil?.(war, passage, limit) ?? dueDay(war, step)),
      end,
    );
    const quiet = Math.floor((busy - war.day) / DAYS_IN_WEEK);
    if (quiet > 0) for (const step of steps) step.skip?.(war, passage, quiet);
  }
}
