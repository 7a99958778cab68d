import type { Id } from '../../1-core/values/ids';
import { agendaOf, isDue, whyItWaits } from '../../3-war/agenda/carry-out';
import type { AgendaEntry } from '../../3-war/agenda/records';
import { agendaTitle } from '../../3-war/agenda/wording';
import { DAYS_IN_WEEK, weekOf } from '../../3-war/calendar/dates';
import type { Draft } from '../../3-war/campaign/draft';
import type { War } from '../../3-war/campaign/war';
import type { March, Spot } from '../../3-war/realm/records';
import { spotAt } from '../../3-war/realm/spots';
import type { Tour } from '../../3-war/standing-orders/records';
import { type Arrival, arrivalOf } from './arrivals';
import { foreseen, futureOf, HORIZON_WEEKS, lookAhead, stepsBearingOn } from './look-ahead';

/** How an entry of the agenda stands to go, with enemies aside and taxes at their average. */
export interface ForeseenEntry {
  entry: AgendaEntry;
  title: string;
  /** Why it waits, if its day has come, and otherwise why it will. */
  why: string | null;
  /** When the march that it begins would end. */
  arrival?: Arrival;
}

/** The entries up to a day, the soonest first. Each is tried by its own action, on the war as it will then stand. */
export function foreseeAgenda(present: War, until = Number.POSITIVE_INFINITY): ForeseenEntry[] {
  const entries = agendaOf(present).filter(({ day }) => day <= until);
  const war = futureOf(present);
  const days = daysAhead(war, Math.min(HORIZON_WEEKS, weekOf(entries.at(-1)?.day ?? 0) - weekOf(war.day) + 1));
  return entries.map((entry) => {
    while (!isDue(war, entry) && !days.next().done);
    const named = { entry, title: agendaTitle(present, entry) };
    if (war.find(entry.id)) return { ...named, why: whyItWaits(war, entry) };
    const march = entry.deed.kind === 'march' && marchWith(war, entry.deed.units);
    return { ...named, why: null, ...(march && { arrival: arrivalOf(war, march.id) }) };
  });
}

/** For a briefing: what waits for the GM, and what falls due in so many days. */
export function agendaDue(war: War, days = DAYS_IN_WEEK): { waiting: ForeseenEntry[]; coming: ForeseenEntry[] } {
  const entries = foreseeAgenda(war, war.day + days);
  return {
    waiting: entries.filter(({ entry }) => isDue(war, entry)),
    coming: entries.filter(({ entry }) => !isDue(war, entry)),
  };
}

/** The day on which a column next reaches each of its goals, or null for one that it will not reach. */
export function foreseeTour(present: War, tour: Tour): { goal: Spot; day: number | null }[] {
  const war = futureOf(present);
  const days = daysAhead(war);
  /** The finished marches that are still kept as news, but have been counted or were no part of the tour. */
  const counted = new Set<March['id']>();
  const under = marchWith(war, tour.units);
  for (const { id, arrived } of war.all('march')) if (arrived && id !== under?.id) counted.add(id);
  const reaches = (goal: Spot): boolean => {
    const march = war.all('march').find(({ id, arrived, to, units }) => {
      const isOurs = arrived && !counted.has(id) && tour.units.some((unit) => units.includes(unit));
      return isOurs && spotAt(war, to) === spotAt(war, goal);
    });
    if (march) counted.add(march.id);
    return march !== undefined;
  };
  return tour.goals.map((goal) => {
    while (!reaches(goal)) if (!war.find(tour.id) || days.next().done) return { goal, day: null };
    return { goal, day: war.day };
  });
}

function daysAhead(war: Draft, weeks?: number): Generator<void> {
  return lookAhead(war, stepsBearingOn('arrivals'), { ...foreseen(war, {}), enemiesAside: true }, weeks);
}

function marchWith(war: War, units: readonly Id<'unit'>[]): March | undefined {
  return war.all('march').findLast((march) => units.some((unit) => march.units.includes(unit)));
}
