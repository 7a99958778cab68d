import type { Term } from '../../1-core/figures/figure';
import { plain } from '../../1-core/text/format';
import type { Score } from './scores';

/** What one thing, such as an edict or all the Taverns, gives to each figure of the sheet. */
export interface Contribution extends Omit<Term, 'amount'> {
  amounts: Partial<Record<Score, number>>;
  /** Multiplies the amounts. */
  count?: number;
}

export function termsFor(score: Score, contributions: readonly Contribution[]): Term[] {
  const terms: Term[] = [];
  for (const contribution of contributions) {
    const each = contribution.amounts[score];
    if (!each || contribution.count === 0) continue;
    const { amounts: _, count = 1, ...term } = contribution;
    terms.push({ ...term, label: times(term.label, count), amount: each * count });
  }
  return terms;
}

/** "Tavern", or "Tavern × 2". */
export function times(name: string, count: number): string {
  return count === 1 ? name : `${name} × ${plain(count)}`;
}
