import { plain, signed } from '../../1-core/text/format';
import type { UnitRuling } from '../../2-rules/troops/unit-rulings';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import type { Unit } from '../forces/unit-records';
import { sharesOf } from './shares';

export function rulingInWords(
  war: War,
  { figure, mode, amount }: Pick<UnitRuling, 'figure' | 'mode' | 'amount'>,
): string {
  return `${ruleSetOf(war).figures[figure].label} ${mode === 'set' ? `set to ${plain(amount)}` : signed(amount)}`;
}

/** The ruling as each part of a unit has it. */
export function divideRuling(ruling: UnitRuling, men: readonly number[]): UnitRuling[] {
  return isInBp(ruling) ? sharesOf(ruling.amount, men).map((amount) => ({ ...ruling, amount })) : men.map(() => ruling);
}

/** Every ruling on any of these units, once, with the units that have it. */
export function poolRulings(units: readonly Unit[]): { ruling: UnitRuling; holders: Unit[] }[] {
  const pool: { ruling: UnitRuling; holders: Unit[] }[] = [];
  for (const unit of units) {
    for (const ruling of unit.rulings) {
      const same = pool.find((each) => each.holders.at(-1) !== unit && isAlike(each.ruling, ruling));
      if (same && isInBp(ruling)) same.ruling = { ...ruling, amount: same.ruling.amount + ruling.amount };
      if (same) same.holders.push(unit);
      else pool.push({ ruling, holders: [unit] });
    }
  }
  return pool;
}

/** BP are shared out and added up. Any other figure is the same for every soldier. */
export function isInBp({ figure }: UnitRuling): boolean {
  return figure === 'consumption';
}

function isAlike(a: UnitRuling, b: UnitRuling): boolean {
  const sameTerms = a.name === b.name && a.figure === b.figure && a.mode === b.mode && a.until === b.until;
  return sameTerms && (isInBp(a) || a.amount === b.amount);
}
