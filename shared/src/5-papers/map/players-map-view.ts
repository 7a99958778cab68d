import { cellOf, DIRECTIONS, opposite, stepFrom } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import type { Id } from '../../1-core/values/ids';
import { maxHpOf } from '../../2-rules/troops/sizes';
import { derived } from '../../3-war/campaign/derived';
import type { War } from '../../3-war/campaign/war';
import { memoriesOf } from '../../3-war/exploring/memories';
import { isUnderArms } from '../../3-war/forces/unit';
import { groundOf, requireGround } from '../../3-war/map/chunks';
import { blankGround, type Ground, holderAt, setHolder } from '../../3-war/map/ground';
import { mapOf } from '../../3-war/map/records';
import { isWayKnown } from '../../3-war/marches/known-way';
import { meetingsOf } from '../../3-war/marches/meetings';
import { isPlayers } from '../../3-war/polity/standing';
import type { Spot } from '../../3-war/realm/records';
import { hexOfSpot, placeAt } from '../../3-war/realm/spots';
import { hexOf, unitsAt } from '../../3-war/realm/whereabouts';
import { isShutOff } from '../../3-war/supply/supply';
import { colourIn, counterKindOf, routeViewOf } from './gm-map-view';
import { type CounterView, type MapView, type RouteView, UNKNOWN } from './map-view';
import { playersSiteViews } from './site-views';

/**
 * The map as the players know it. Undefined if the war has none. It is built up from what they know, and never cut
 * down from the GM's. Every id in it is made for it, since a record's would tell how many secret ones came before.
 * It has no image: the GM's window adds the explored part of that.
 */
export function playersMapView(war: War): MapView | undefined {
  const map = mapOf(war);
  if (!map) return undefined;
  const named: Id<'polity'>[] = [];
  const alias = (id: Id<'polity'>): Id<'polity'> => `polity:${named.indexOf(id) + 1 || named.push(id)}`;
  const { counters: own, routes } = armiesOf(war);
  const counters = [...own, ...sightingCounters(war)].map((each) => ({
    ...each,
    polity: each.polity && alias(each.polity),
  }));
  const ground = knownGround(war);
  const places = war.all('knownPlace').toSorted((one, other) => one.hex - other.hex);
  const holders = ground.polities.map(alias);
  for (const { polity } of places) if (polity) alias(polity);
  return {
    ground: { ...ground, polities: holders },
    milesPerHex: map.milesPerHex,
    image: null,
    polities: named.map((id) => ({ id: alias(id), name: war.get(id).name, colour: war.get(id).colour })),
    places: places.map(({ hex, name, kind, polity }) => ({
      id: `place:${hex}`,
      hex,
      name,
      kind,
      colour: colourIn(war, polity),
    })),
    sites: playersSiteViews(war),
    counters,
    routes,
    // A line goes round enemies and over ground that they may not know of.
    supplyLines: [],
    sieges: war.all('siege').flatMap(({ place, by }) => {
      const hex = arePlayersAt(war, place) && hexOfSpot(war, place);
      return hex ? { hex, colour: colourIn(war, by) } : [];
    }),
    clashes: meetingsOf(war).flatMap(({ spot }) => (arePlayersAt(war, spot) && hexOfSpot(war, spot)) || []),
  };
}

function arePlayersAt(war: War, spot: Spot): boolean {
  return [placeAt(war, spot), ...unitsAt(war, spot)].some((each) => isPlayers(war, each?.polity));
}

function armiesOf(war: War): { counters: CounterView[]; routes: RouteView[] } {
  const units = war.all('unit').filter(({ polity }) => isPlayers(war, polity));
  const aliases = new Map<string, string>(units.map(({ id }, index) => [id, `army ${index + 1}`]));
  const counters = units.flatMap((unit): CounterView[] => {
    const [id, hex] = [aliases.get(unit.id), isUnderArms(unit) && hexOf(war, unit)];
    if (!id || !hex) return [];
    const wounds = { hp: unit.hp, maxHp: maxHpOf(unit) };
    const state = { routed: unit.status === 'routed', cutOff: isShutOff(war, unit) };
    return [{ id, hex, polity: unit.polity, kind: counterKindOf(war, unit), wounds, ...state }];
  });
  const routes = war.all('march').flatMap((march) => {
    const followers = march.units.flatMap((id) => aliases.get(id) ?? []);
    const route = followers.length > 0 && isWayKnown(war, march) && routeViewOf(war, march);
    const leader = counters.find(({ id }) => id === followers[0]);
    return route && leader ? { ...route, counters: followers, colour: colourIn(war, leader.polity) } : [];
  });
  return { counters, routes };
}

/**
 * They are put in order by what they show, since the order of their making would tell which were planted. An id that
 * followed a sighting would make it glide, and so tell that two reports are of one unit.
 */
function sightingCounters(war: War): CounterView[] {
  const shown = war.all('sighting').flatMap(({ where: hex, day, polity, kind }) => {
    const look = polity ? `${kind} ${war.get(polity).name} ${war.get(polity).colour}` : kind;
    return typeof hex === 'number' ? { hex, day, polity, kind, look } : [];
  });
  shown.sort((a, b) => b.day - a.day || a.hex - b.hex || Number(a.look > b.look) - Number(a.look < b.look));
  const inHex = new Map<Hex, number>();
  return shown.map(({ hex, day, polity, kind }) => {
    // It has only the counter's width, since sightings of different days lie side by side.
    const seen = day < war.day ? `${war.day - day}d` : 'today';
    inHex.set(hex, (inHex.get(hex) ?? 0) + 1);
    return { id: `sighting ${hex} ${inHex.get(hex)}`, hex, polity, kind, wounds: null, seen };
  });
}

/** Terrain and rivers are today's, so that the GM's corrections reach the players. Roads and borders are as last seen. */
const knownGround = derived(
  (war) => [
    war.all('explored'),
    groundOf(war),
    war
      .all('polity')
      .map(({ players }) => players)
      .join(),
  ],
  (war): Ground => {
    const truth = requireGround(war);
    const { grid } = truth;
    const ground = blankGround(grid);
    const roads = new Uint8Array(ground.roads.length);
    const memories = memoriesOf(war);
    ground.terrain.fill(UNKNOWN);
    for (const [hex, memory] of memories) {
      const [cell, holder] = [cellOf(grid, hex), holderAt(truth, hex)];
      ground.terrain[cell] = truth.terrain[cell] ?? 0;
      ground.rivers[cell] = truth.rivers[cell] ?? 0;
      roads[cell] = memory.roads;
      // They know their own borders without looking.
      if (isPlayers(war, holder)) setHolder(ground, hex, holder);
      else if (memory.holder && !isPlayers(war, memory.holder)) setHolder(ground, hex, memory.holder);
    }
    for (const [hex, memory] of memories) {
      if (memory.roads === 0) continue;
      const joined = DIRECTIONS.filter((side) => {
        const next = memory.roads & (1 << side) && stepFrom(grid, hex, side);
        return next && (roads[cellOf(grid, next)] ?? 0) & (1 << opposite(side));
      });
      ground.roads[cellOf(grid, hex)] = joined.reduce<number>((sides, side) => sides | (1 << side), 0);
    }
    return ground;
  },
);
