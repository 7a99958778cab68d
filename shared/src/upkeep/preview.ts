import type { Unit } from '../army/records';
import { daysToUpkeep } from '../calendar/dates';
import { beginNextDay, spendDay } from '../calendar/day';
import { Draft } from '../campaign/draft';
import type { Id } from '../campaign/ids';
import type { War } from '../campaign/war';
import { columnName } from '../realm/march';
import { accountsOf } from './accounts';
import { isRouted, needsCure } from './checks';
import { unitsInCamp } from './close-week';
import { type Departure, departureNow, departureOf } from './desertion';
import { canHeal } from './healing';
import { type Payment, type Settlement, settle, unitAfter } from './settle';
import { D20_FACES, taxesOn } from './taxes';

export interface ForeseenPayment extends Payment {
  /** From 0 to 1. Between them, the tax roll decides. */
  chanceOfPay: number;
  /** What it does if the roll goes against it. */
  departure: Departure | null;
}

/** A polity's coming Upkeep as it goes if every tax check fails, with what better dice could change. */
export interface UpkeepPreview extends Settlement {
  payments: ForeseenPayment[];
  /** The least and the most that the treasury can then hold. */
  range: [number, number];
  /** Whom the week's other checks are for. */
  checks: { routed: Unit[]; hurt: Unit[]; sick: Unit[] };
}

/** Plays the days up to the next Upkeep on a draft, and settles it for each face of the tax die. Nothing is rolled. */
export function previewUpkeep(present: War, release: readonly Id<'unit'>[] = []): UpkeepPreview[] {
  const war = new Draft(present);
  spendDay(war);
  while (daysToUpkeep(war.day) > 1) {
    beginNextDay(war);
    spendDay(war);
  }

  const accounts = accountsOf(war);
  const faces = accounts.some(({ polity }) => polity.taxes) ? D20_FACES : [1];
  const outcomes = faces.map((face) => settle(accounts, (polity) => taxesOn(face, polity)));
  return (outcomes[0] ?? []).map((leanest, index) => {
    const settlements = outcomes.flatMap((each) => each[index] ?? []);
    const balances = settlements.map(({ balance }) => balance);
    const inCamp = unitsInCamp(war, leanest.polity);
    return {
      ...leanest,
      payments: leanest.payments.map((payment, place) => {
        const paid = settlements.filter(({ payments }) => payments[place]?.outcome !== 'unpaid');
        // More taxes can leave a unit unpaid, when they let a dearer one ahead of it be paid.
        const atWorst = unitAfter(paid.length < faces.length ? { ...payment, outcome: 'unpaid' } : payment);
        const departure = departureNow(war, atWorst, release.includes(atWorst.id));
        return { ...payment, chanceOfPay: paid.length / faces.length, departure };
      }),
      range: [Math.min(...balances), Math.max(...balances)],
      checks: { routed: inCamp.filter(isRouted), hurt: inCamp.filter(canHeal), sick: inCamp.filter(needsCure) },
    };
  });
}

/** Why a run of quiet weeks should stop before the coming Upkeep, while the GM can still change it. */
export function troubleAhead(war: War): string[] {
  return previewUpkeep(war).flatMap(({ polity, payments }) => {
    const named = (chosen: (payment: ForeseenPayment) => boolean, trouble: string): string[] => {
      const units = payments.filter(chosen).map(({ unit }) => unit);
      return units.length > 0 ? [`${polity.name} ${trouble} ${columnName(units)}.`] : [];
    };
    const isNew = ({ unit, departure }: ForeseenPayment): boolean =>
      departure !== null && (departure !== 'lingers' || departureOf(war, unit) === null);
    return [
      ...named(({ unit, chanceOfPay }) => unit.unpaidWeeks === 0 && chanceOfPay === 0, 'cannot pay'),
      ...named(
        ({ unit, chanceOfPay: odds }) => unit.unpaidWeeks === 0 && odds > 0 && odds < 1,
        'needs its taxes to pay',
      ),
      ...named(isNew, 'stands to lose'),
    ];
  });
}
