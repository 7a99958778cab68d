import type { Dice } from '../../1-core/dice/dice';
import { polityCheck } from '../polity/checks';
import type { Polity } from '../polity/records';
import { sumOf } from '../treasury/post';
import type { LedgerLine } from '../treasury/records';

export const D20_FACES = Array.from({ length: 20 }, (_, face) => face + 1);

export function collectTaxes(dice: Dice, polity: Polity): LedgerLine {
  const { passed, total, sum } = polityCheck(dice, polity, 'economy', 'for taxes');
  return passed
    ? {
        category: 'taxes',
        label: `Taxes (${sum}, divided by ${polity.taxDivisor})`,
        amount: Math.max(0, Math.floor(total / polity.taxDivisor)),
      }
    : { category: 'taxes', label: `No taxes (${sum})`, amount: 0 };
}

/** What taxes would bring if the die showed this face. */
export function taxesOn(face: number, polity: Polity): LedgerLine {
  return collectTaxes({ roll: () => face, typed: false }, polity);
}

/** Rounded down, so that a plan made on it errs on the safe side. */
export function averageTaxes(polity: Polity): number {
  return Math.floor(sumOf(D20_FACES.map((face) => taxesOn(face, polity))) / D20_FACES.length);
}
