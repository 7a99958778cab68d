import { followAgenda } from '../../3-war/agenda/carry-out';
import { fightUnattended } from '../../3-war/auto-resolve/fight';
import type { Draft } from '../../3-war/campaign/draft';
import { meetingAt } from '../../3-war/marches/meetings';
import { marchFor, marchOneDay } from '../../3-war/marches/steps';
import type { Spot } from '../../3-war/realm/records';
import { watchingTheDay } from '../../3-war/sight/look';
import { fallBackByOrders } from '../../3-war/standing-orders/fall-back';
import { followOrders } from '../../3-war/standing-orders/follow';
import type { Passage } from './step';

/** A day's march. A meeting that is settled by standing orders, or by a battle without players, is not brought to the GM. */
export function marchAndMeet(war: Draft, { enemiesAside, fightsBattles }: Passage): string[] {
  if (enemiesAside) {
    marchFor(war, 1);
    return [];
  }
  const marchNews = watchingTheDay(war, (onStep) => marchOneDay(war, onStep));
  const avoided = [...new Set(marchNews.flatMap(({ meeting }) => meeting ?? []))].flatMap((spot) =>
    settle(war, spot, fightsBattles),
  );
  followOrders(war);
  const open = marchNews.filter(({ meeting }) => !meeting || meetingAt(war, meeting));
  return [...avoided, ...open.map(({ sentence }) => sentence)];
}

/** The day's agenda. Troops that arrive among enemies meet them just as a column does. */
export function followAgendaAndMeet(war: Draft, { enemiesAside, fightsBattles }: Passage): string[] {
  return followAgenda(war, (spot) => {
    if (enemiesAside) return [];
    const news = settle(war, spot, fightsBattles);
    followOrders(war);
    return news;
  });
}

function settle(war: Draft, spot: Spot, fightsBattles: Passage['fightsBattles']): string[] {
  const news = fallBackByOrders(war, spot);
  // Off the map those who fell back have yet to leave the spot, and must not be drawn into a battle there.
  if (fightsBattles && news.length === 0) fightUnattended(war, spot);
  return news;
}
