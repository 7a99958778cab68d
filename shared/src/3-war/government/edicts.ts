import type { War } from '../campaign/war';
import { cellsOf, rowIds } from '../rule-tables/table';
import type { Contribution } from './contribution';
import type { Council } from './leaders';
import type { Edicts } from './records';
import type { Holdings } from './settlements/holdings';
import { HOLIDAYS, PROMOTIONS, TAXATIONS, TURN_LIMITS } from './tables';

export type Limits = (typeof TURN_LIMITS.rows)['1']['cells'];

/** The rows of the Improvement edict that a polity of this Size has reached, its own last. */
export function ranksReached(war: War, size: number): Limits[] {
  return rowIds(TURN_LIMITS)
    .map((row) => cellsOf(war, TURN_LIMITS, row))
    .filter(({ from }, row) => row === 0 || from <= size);
}

export function limitsAt(war: War, size: number): Limits {
  return ranksReached(war, size).at(-1) as Limits;
}

export function edictLabels({ holidays, promotion, taxation }: Edicts): Record<keyof Edicts, string> {
  return {
    holidays: `Holidays: ${HOLIDAYS.rows[holidays].name}`,
    promotion: `Promotion: ${PROMOTIONS.rows[promotion].name}`,
    taxation: `Taxation: ${TAXATIONS.rows[taxation].name}`,
  };
}

/** What each edict gives, with what buildings and vacancies make of it. */
export function edictContributions(
  war: War,
  declared: Edicts,
  council: Council,
  { stock }: Holdings,
): Record<keyof Edicts, Contribution[]> {
  const untaxed = council.treasurer.vacant !== null;
  const edicts: Edicts = untaxed ? { ...declared, taxation: 'none' } : declared;
  const labels = edictLabels(edicts);
  const holidays = cellsOf(war, HOLIDAYS, edicts.holidays);
  const promotion = cellsOf(war, PROMOTIONS, edicts.promotion);
  const taxation = cellsOf(war, TAXATIONS, edicts.taxation);
  const unheard = council.councilor.vacant !== null && holidays.loyalty > 0;

  /** What is taken back from an amount so that half is left, rounded toward zero. */
  const relief = (amount: number): number => Math.trunc(amount / 2) - amount;
  const halving = (
    effect: 'halvesPromotion' | 'halvesTaxation',
    what: string,
    amounts: Contribution['amounts'],
  ): Contribution[] => {
    const found = stock.find(({ building }) => building.effects[effect]);
    return found ? [{ label: `${found.building.name} halves the ${what}`, amounts }] : [];
  };
  return {
    holidays: [
      { label: labels.holidays, amounts: { loyalty: holidays.loyalty }, ...(unheard && { cancelled: 'no Councilor' }) },
      { label: labels.holidays, amounts: { consumption: holidays.consumption } },
    ],
    promotion: [
      { label: labels.promotion, amounts: promotion },
      ...halving('halvesPromotion', 'cost of promotion', { consumption: relief(Math.max(0, promotion.consumption)) }),
    ],
    taxation: [
      { label: untaxed ? `${labels.taxation}, with no Treasurer` : labels.taxation, amounts: taxation },
      ...halving('halvesTaxation', 'penalty for taxation', { loyalty: relief(Math.min(0, taxation.loyalty)) }),
    ],
  };
}
