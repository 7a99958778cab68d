import Fraction from 'fraction.js';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import type { March } from '../realm/records';
import { columnOf } from '../realm/whereabouts';
import { battleHolding } from './column';
import { type MarchNews, marchInTurn, type OnStep } from './day';
import { hasChangedGait, reroute } from './follow-map';
import { dropLapsedMeetings } from './meetings';
import { arrive } from './orders';
import { daysLeft, progressOf } from './progress';

/** A day as it is played. Tells of each meeting, and of each column that has no way left. */
export function marchOneDay(war: Draft, onStep?: OnStep): MarchNews[] {
  dropLapsedMeetings(war);
  return [...followGaits(war).map((sentence) => ({ sentence })), ...marchInTurn(war, onStep)];
}

/** Days as they are foreseen, with enemies aside. */
export function marchFor(war: Draft, days: number): void {
  followGaits(war);
  for (const march of marchesAfoot(war)) {
    const { moments, at } = progressOf(war, march, days);
    war.put(at(new Fraction(days), moments.length));
  }
}

/** The first day on which a column would stand at its goal, if each kept today's pace. */
export function nextArrival(war: War): number {
  const days = marchesAfoot(war).map((march) => (hasChangedGait(war, march) ? 1 : daysLeft(war, march)));
  return war.day + Math.min(...days);
}

/** Drops yesterday's arrivals and makes today's. Returns a sentence for each, unless its column has further to go. */
export function endMarches(war: Draft, marchesOn: (war: War, march: March) => boolean): string[] {
  const news: string[] = [];
  for (const march of war.all('march')) {
    if (march.arrived || columnOf(war, march).length === 0) war.remove(march.id);
    else if (march.covered >= march.hexes) {
      const arrival = arrive(war, march);
      if (!marchesOn(war, march)) news.push(arrival);
    }
  }
  return news;
}

function marchesAfoot(war: War): March[] {
  return war.all('march').filter((march) => !march.arrived && !battleHolding(war, march));
}

/** A column that has lost its walkers, or its wings, has another cheapest route. */
function followGaits(war: Draft): string[] {
  return marchesAfoot(war).flatMap((march) => (hasChangedGait(war, march) ? reroute(war, march) : []));
}
