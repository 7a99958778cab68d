import type { Term } from '../../1-core/figures/figure';
import type { Id } from '../../1-core/values/ids';
import { DAYS_IN_WEEK, lastDayOf, weekOf } from '../calendar/dates';
import { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { adjustmentsOf } from '../government/adjustments';
import { closingDay, turnEndFrom } from '../government/period';
import { governmentsOf } from '../government/records';
import { requireSheet, type Sheet } from '../government/sheet';
import { averageTaxes, type TaxBase, taxesOn } from '../government/taxes';
import { turnLengthOf, weeksInTurn } from '../government/turn-length';
import { STEP_IDS, type StepId, turnOf } from '../government/turn-records';
import type { LedgerLine } from '../treasury/records';
import { revenueLines } from './income';
import { consumptionLine } from './upkeep';

/** The money of the turns to come, if each sheet stays as it is. */
export interface ForeseenTurns {
  /** Of a polity's turns that close in a week. */
  linesOf(polity: Id<'polity'>, week: number): LedgerLine[];
  /** The week from which each is like the one before. Monthly turns never are. */
  steadyFrom: number;
  /** A turn's money as a week's share. */
  weekly(polity: Id<'polity'>): Term[];
}

/** For time that is really played, in which each turn posts its own. */
export const NO_TURNS: ForeseenTurns = { linesOf: () => [], steadyFrom: 0, weekly: () => [] };

/** `taxes` may be the face that every tax die shows. */
export function foreseeTurns(war: War, taxes: 'average' | 'none' | number): ForeseenTurns {
  const levy = (base: TaxBase): LedgerLine =>
    typeof taxes === 'number'
      ? taxesOn(taxes, base)
      : { category: 'taxes', label: 'Taxes, on average', amount: taxes === 'none' ? 0 : averageTaxes(base) };
  const moneyFrom = (sheet: Sheet, first: StepId): LedgerLine[] => {
    const isAhead = (step: StepId): boolean => STEP_IDS.indexOf(step) >= STEP_IDS.indexOf(first);
    const eats = isAhead('consumption') && sheet.size.value > 0 && sheet.consumption.value > 0;
    const collects = isAhead('taxes') && !sheet.council.treasurer.vacant;
    const divisor = war.get(sheet.government.polity).taxDivisor;
    return [
      ...(eats ? [consumptionLine(sheet)] : []),
      ...(collects ? [levy({ scores: sheet, divisor }), ...revenueLines(sheet)] : []),
    ];
  };

  const plans = new Map(
    governmentsOf(war).map(({ polity }) => {
      const turn = turnOf(war, polity);
      const sheet = requireSheet(war, polity);
      const usual = moneyFrom(lastingSheet(war, sheet), STEP_IDS[0]);
      return [polity, { closes: closingDay(war, turn), next: moneyFrom(sheet, turn.step), usual }];
    }),
  );
  if (plans.size === 0) return NO_TURNS;

  const monthly = turnLengthOf(war) === 'month';
  return {
    steadyFrom: monthly
      ? Number.POSITIVE_INFINITY
      : Math.max(...[...plans.values()].map(({ closes }) => weekOf(closes))) + 1,
    linesOf(polity, week) {
      const plan = plans.get(polity);
      const lines: LedgerLine[] = [];
      if (!plan) return lines;
      const last = lastDayOf(week);
      for (
        let day = turnEndFrom(war, Math.max(plan.closes, last + 1 - DAYS_IN_WEEK));
        day <= last;
        day = turnEndFrom(war, day + 1)
      ) {
        lines.push(...(day === plan.closes ? plan.next : plan.usual));
      }
      return lines;
    },
    weekly: (polity) =>
      (plans.get(polity)?.usual ?? []).map(({ label, amount }) => ({
        label: monthly ? `${label}, a week’s share` : label,
        amount: Math.round(amount / weeksInTurn(war)),
      })),
  };
}

/** The sheet without the terms that end within a turn. */
function lastingSheet(war: War, sheet: Sheet): Sheet {
  const { polity } = sheet.government;
  const passing = adjustmentsOf(war, polity).filter(({ ends }) => typeof ends === 'string');
  if (passing.length === 0) return sheet;
  const later = new Draft(war);
  for (const { id } of passing) later.remove(id);
  return requireSheet(later, polity);
}
