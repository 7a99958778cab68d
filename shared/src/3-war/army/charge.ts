import type { Draft } from '../campaign/draft';
import type { Unit } from '../forces/unit-records';
import { post } from '../treasury/post';

export interface Charge {
  unit: Unit;
  category: 'muster' | 'resources';
  label: string;
  price: number;
}

/** One posting for each polity, so that a refusal names the whole cost. A unit with no polity pays nothing. */
export function charge(war: Draft, bills: readonly Charge[]): void {
  for (const { id } of war.all('polity')) {
    const lines = bills
      .filter(({ unit, price }) => unit.polity === id && price > 0)
      .map(({ unit, category, label, price }) => ({ category, label, amount: -price, unit: unit.id }));
    if (lines.length > 0) post(war, id, lines);
  }
}
