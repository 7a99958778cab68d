import { spotOfDeed } from '../../3-war/agenda/records';
import type { Draft } from '../../3-war/campaign/draft';
import type { War } from '../../3-war/campaign/war';
import { removePlace } from '../../3-war/realm/place-actions';
import type { Place, Spot } from '../../3-war/realm/records';
import { unitsBySpot } from '../../3-war/realm/whereabouts';

/** Removes the camps that columns have made and left, so that they do not pile up among the places. */
export function strikeCamps(war: Draft): void {
  const camps = war.all('place').filter(isBareCamp);
  if (camps.length === 0) return;
  const used = spotsInUse(war);
  for (const camp of camps) if (!used.has(camp.id)) removePlace(war, camp);
}

function isBareCamp({ makeshift, polity, hex, buildings }: Place): boolean {
  return Boolean(makeshift) && !polity && !hex && buildings.length === 0;
}

function spotsInUse(war: War): Set<Spot | null | undefined> {
  return new Set([
    ...unitsBySpot(war).keys(),
    ...war.all('march').flatMap(({ from, to, camp, arrived }) => (arrived ? [to] : [from, to, camp])),
    ...war.all('meeting').flatMap(({ spot, entered }) => [spot, ...entered.map(({ from }) => from)]),
    ...war.all('battle').map(({ place }) => place),
    ...war.all('standingOrder').flatMap((order) => ('goals' in order ? order.goals : [])),
    ...war.all('agendaEntry').map(({ deed }) => spotOfDeed(deed)),
    ...war.all('place').flatMap(({ road = [] }) => road.map(({ place }) => place)),
  ]);
}
