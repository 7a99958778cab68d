import type { Term } from '../../1-core/figures/figure';
import { plain } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import type { Score } from './scores';

/** What one thing, such as an edict or all the Taverns, gives to each figure of the sheet. */
export interface Contribution extends Pick<Term, 'label' | 'source' | 'secret' | 'cancelled'> {
  amounts: Partial<Record<Score, number>>;
  /** Multiplies the amounts. */
  count?: number;
}

export function termsFor(score: Score, contributions: readonly Contribution[]): Term[] {
  const terms: Term[] = [];
  for (const contribution of contributions) {
    const each = contribution.amounts[score];
    if (!each || contribution.count === 0) continue;
    const { label, count = 1, source, secret, cancelled } = contribution;
    const term = { label: times(label, count), amount: each * count };
    terms.push(source || secret || cancelled ? defined({ ...term, source, secret, cancelled }) : term);
  }
  return terms;
}

/** "Tavern", or "Tavern × 2". */
export function times(name: string, count: number): string {
  return count === 1 ? name : `${name} × ${plain(count)}`;
}
