import { daysToUpkeep, lastDayOf, weekOf } from '../../3-war/calendar/dates';
import type { War } from '../../3-war/campaign/war';
import { someOf } from '../../3-war/forces/labels';
import type { Unit } from '../../3-war/forces/unit-records';
import { D20_FACES, leviesTaxes, taxBaseOf, taxesOn } from '../../3-war/government/taxes';
import { foreseeTurns } from '../../3-war/turn/foreseen';
import { anarchyWarnings } from '../../3-war/turn/odds';
import { turnsDue } from '../../3-war/turn/play';
import { accountsOf } from '../../3-war/upkeep/accounts';
import { needsCure, unitsInCamp, unitsToHeal, unitsToRally } from '../../3-war/upkeep/checks';
import { type Departure, departureOf, unlessInBattle } from '../../3-war/upkeep/desertion';
import { type Payment, type PayReckoning, reckon, unitAfter } from '../../3-war/upkeep/reckoning';
import { PAY, SCHEDULE } from '../schedule/schedule';
import { type Choices, passDay } from '../schedule/step';
import { foreseen, futureOf } from './look-ahead';

export interface ForeseenPayment extends Payment {
  /** From 0 to 1. Between them, the tax roll decides. */
  chanceOfPay: number;
  /** What it does if the roll goes against it. */
  departure: Departure | null;
}

/** A polity's coming Upkeep as it goes if every tax check fails, with what better dice could change. */
export interface UpkeepPreview extends PayReckoning {
  payments: ForeseenPayment[];
  /** The least and the most that the treasury can then hold. */
  range: [number, number];
  /** Whom the week's other checks are for. */
  checks: { routed: Unit[]; hurt: Unit[]; sick: Unit[] };
}

/** Plays the schedule up to the next pay, and reckons that for each face of the tax die. Nothing is rolled. */
export function previewUpkeep(present: War, release: Choices['release'] = []): UpkeepPreview[] {
  const war = futureOf(present);
  const passage = foreseen(war, { release });
  while (daysToUpkeep(war.day) > 1) passDay(war, SCHEDULE, passage);
  passDay(war, SCHEDULE.slice(0, SCHEDULE.indexOf(PAY)), passage);

  const accounts = accountsOf(war);
  const faces = accounts.some(({ polity }) => leviesTaxes(war, polity)) ? D20_FACES : [1];
  const outcomes = faces.map((face) => {
    const turns = foreseeTurns(present, face);
    return reckon(
      accounts,
      (polity) => taxesOn(face, taxBaseOf(war, polity)),
      ({ id }) => turns.linesOf(id, weekOf(war.day)),
    );
  });
  return (outcomes[0] ?? []).map((leanest, index) => {
    const reckonings = outcomes.flatMap((each) => each[index] ?? []);
    const balances = reckonings.map(({ balance }) => balance);
    const inCamp = unitsInCamp(war, leanest.polity);
    return {
      ...leanest,
      payments: leanest.payments.map((payment, place) => {
        const paid = reckonings.filter(({ payments }) => payments[place]?.outcome !== 'unpaid');
        // More taxes can leave a unit unpaid, when they let a dearer one ahead of it be paid.
        const atWorst = unitAfter(paid.length < faces.length ? { ...payment, outcome: 'unpaid' } : payment);
        const departure = unlessInBattle(war, atWorst, departureOf(war, atWorst, release.includes(atWorst.id)));
        return { ...payment, chanceOfPay: paid.length / faces.length, departure };
      }),
      range: [Math.min(...balances), Math.max(...balances)],
      checks: {
        routed: unitsToRally(war, inCamp),
        hurt: unitsToHeal(war, inCamp),
        sick: inCamp.filter(needsCure),
      },
    };
  });
}

/** A sentence for each turn of this week that can end in anarchy. */
function anarchyAhead(war: War): string[] {
  return turnsDue(war, lastDayOf(weekOf(war.day))).flatMap(({ polity }) => anarchyWarnings(war, polity));
}

/** Why a run of quiet weeks should stop before the coming Upkeep, while the GM can still change it. */
export function troubleAhead(war: War): string[] {
  const unpaid = previewUpkeep(war).flatMap(({ polity, payments }) => {
    const named = (chosen: (payment: ForeseenPayment) => boolean, trouble: string): string[] => {
      const units = payments.filter(chosen).map(({ unit }) => unit);
      return units.length > 0 ? [`${polity.name} ${trouble} ${someOf(war, units)}.`] : [];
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
  return [...anarchyAhead(war), ...unpaid];
}
