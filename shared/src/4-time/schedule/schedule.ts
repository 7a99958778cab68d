import { nextAgendaDay } from '../../3-war/agenda/carry-out';
import { DAYS_IN_WEEK, lastDayOf, weekOf } from '../../3-war/calendar/dates';
import type { Draft } from '../../3-war/campaign/draft';
import { CLOCK } from '../../3-war/campaign/settings';
import type { War } from '../../3-war/campaign/war';
import { takeCensus } from '../../3-war/chronicle/census';
import { endMarches, marchFor, nextArrival } from '../../3-war/marches/steps';
import { isLandRunningOut } from '../../3-war/realm/foraging';
import { workOnEngines } from '../../3-war/scenes/siege/workshop';
import { followSieges } from '../../3-war/sieges/follow';
import { pressSieges } from '../../3-war/sieges/week';
import { isBetweenGoals, marchesOn, marchOn } from '../../3-war/standing-orders/tours';
import { playDueTurns } from '../../3-war/turn/play';
import { makeChecks } from '../../3-war/upkeep/checks';
import { healOneDay, runDiseases } from '../../3-war/upkeep/healing';
import { beginNewWeek, endTheDay, lapseRulings, nextLapse } from '../../3-war/upkeep/lapses';
import { payOneWeek, payQuietWeeks } from '../../3-war/upkeep/pay';
import { paydays } from '../../3-war/upkeep/payday';
import { strikeCamps } from './deserted-camps';
import { followAgendaAndMeet, marchAndMeet } from './marching';
import type { Passage, Step } from './step';

const NEVER = Number.POSITIVE_INFINITY;

export const PAY: Step = {
  name: 'Income, pay and desertion',
  every: 'week',
  run: (war, passage) => payOneWeek(war, passage, passage.enter),
  bearsOn: ['money', 'arrivals'],
  quietUntil: () => NEVER,
  skip: (war, passage, weeks) => payQuietWeeks(war, passage, passage.enter, weeks),
};

/**
 * All that happens as time passes, in the order of a day. Play, the preview of an Upkeep, the days of arrival and the
 * outlook all run this list. Upkeep comes before midnight, and so meets each ruling and disease as it stood that day.
 */
export const SCHEDULE: readonly Step[] = [
  {
    name: 'Columns march, and the players look',
    every: 'day',
    run: marchAndMeet,
    bearsOn: ['arrivals'],
    quietUntil: (war, passage, limit) => nextLossOnTheMarch(war, passage, Math.min(limit, nextArrival(war) - 1)),
    skip: (war, _, weeks) => marchFor(war, weeks * DAYS_IN_WEEK),
  },
  { name: 'Sieges follow the columns', every: 'day', run: followSieges },
  { name: 'Rest and Regeneration', every: 'day', run: healOneDay },
  // Each government knows the last day of its own turn. A look ahead reckons a turn's money with that week's pay.
  { name: 'Turns close', every: 'day', run: (war, { playsTurns }) => (playsTurns ? playDueTurns(war) : []) },
  PAY,
  { name: 'Checks to rally, heal and cure', every: 'week', run: makeChecks },
  {
    name: 'Foraging, feeding and potions end',
    every: 'week',
    run: (war, { keepForaging }) => beginNewWeek(war, keepForaging),
    bearsOn: ['money', 'arrivals'],
    quietUntil: (war) => (isLandRunningOut(war) ? war.day : NEVER),
  },
  { name: 'Sieges wear and starve', every: 'week', run: pressSieges },
  { name: 'Work on siege engines', every: 'week', run: workOnEngines },
  { name: 'Census', every: 'week', run: (war) => takeCensus(war, weekOf(war.day)) },
  {
    name: 'Midnight',
    every: 'day',
    run: (war) => turnClock(war, 1),
    bearsOn: ['money', 'arrivals'],
    quietUntil: () => NEVER,
    skip: (war, _, weeks) => turnClock(war, weeks * DAYS_IN_WEEK),
  },
  { name: 'Energy Drain and weariness end', every: 'day', run: endTheDay },
  { name: 'Disease runs its course', every: 'day', run: runDiseases },
  {
    name: 'Rulings lapse',
    every: 'day',
    run: lapseRulings,
    bearsOn: ['money', 'arrivals'],
    quietUntil: (war) => nextLapse(war, ['morale', 'speed', 'consumption']) - 1,
  },
  // The columns' own step sees to it that the day of an arrival is not skipped.
  {
    name: 'Columns arrive',
    every: 'day',
    run: (war) => endMarches(war, marchesOn),
    bearsOn: ['arrivals'],
    quietUntil: () => NEVER,
  },
  {
    name: 'The agenda is carried out',
    every: 'day',
    run: followAgendaAndMeet,
    bearsOn: ['money', 'arrivals'],
    quietUntil: (war) => nextAgendaDay(war) - 1,
  },
  {
    name: 'Columns march on by their standing orders',
    every: 'day',
    run: marchOn,
    bearsOn: ['arrivals'],
    quietUntil: (war) => (isBetweenGoals(war) ? war.day : NEVER),
  },
  { name: 'Deserted camps are struck', every: 'day', run: strikeCamps },
];

function turnClock(war: Draft, days: number): void {
  war.patch<'clock'>(CLOCK, { day: war.day + days });
}

/** The first Upkeep at which a unit leaves a column, whose pace may then change; or else the limit. */
function nextLossOnTheMarch(war: War, passage: Passage, limit: number): number {
  const marching = new Set(war.all('march').flatMap(({ units, arrived }) => (arrived ? [] : units)));
  for (const week of paydays(war, passage, weekOf(limit) - weekOf(war.day))) {
    const loss = week.find(({ spent }) =>
      spent.some(({ unit, departure }) => departure !== 'lingers' && marching.has(unit.id)),
    );
    if (loss) return lastDayOf(loss.week);
  }
  return limit;
}
