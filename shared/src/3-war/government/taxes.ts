import type { Dice } from '../../1-core/dice/dice';
import type { War } from '../campaign/war';
import { polityCheck, type Scores } from '../polity/checks';
import type { Polity } from '../polity/records';
import { sumOf } from '../treasury/post';
import type { LedgerLine } from '../treasury/records';
import { governmentOf } from './records';
import { scoresOf } from './sheet';

export const D20_FACES = Array.from({ length: 20 }, (_, face) => face + 1);

/** All that taxes depend on, however the polity is kept. */
export interface TaxBase {
  scores: Scores;
  divisor: number;
}

export function collectTaxes(dice: Dice, { scores, divisor }: TaxBase): LedgerLine {
  const { passed, total, sum } = polityCheck(dice, scores, 'economy', 'for taxes');
  return passed
    ? {
        category: 'taxes',
        label: `Taxes (${sum}, divided by ${divisor})`,
        amount: Math.max(0, Math.floor(total / divisor)),
      }
    : { category: 'taxes', label: `No taxes (${sum})`, amount: 0 };
}

/** What taxes would bring if the die showed this face. */
export function taxesOn(face: number, base: TaxBase): LedgerLine {
  return collectTaxes({ roll: () => face, typed: false }, base);
}

/** Rounded down, so that a plan made on it errs on the safe side. */
export function averageTaxes(base: TaxBase): number {
  return Math.floor(sumOf(D20_FACES.map((face) => taxesOn(face, base))) / D20_FACES.length);
}

export function taxBaseOf(war: War, { id, taxDivisor }: Polity): TaxBase {
  return { scores: scoresOf(war, id), divisor: taxDivisor };
}

/** Whether a die decides any of its income: at each Upkeep if it is kept by hand, and in its turn if it is governed. */
export function leviesTaxes(war: War, { id, taxes }: Polity): boolean {
  return taxes || governmentOf(war, id) !== undefined;
}
