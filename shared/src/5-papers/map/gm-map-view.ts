import type { Id } from '../../1-core/values/ids';
import type { War } from '../../3-war/campaign/war';
import { placeKindOf } from '../../3-war/exploring/explore';
import { isUnderArms } from '../../3-war/forces/unit';
import { unitFigures, unitNature } from '../../3-war/forces/unit-figures';
import type { Unit } from '../../3-war/forces/unit-records';
import { groundOf } from '../../3-war/map/chunks';
import { mapOf } from '../../3-war/map/records';
import { meetingsOf } from '../../3-war/marches/meetings';
import { progressOf } from '../../3-war/marches/progress';
import { routeOf } from '../../3-war/marches/routes';
import type { PolityColour } from '../../3-war/polity/records';
import type { March, Place } from '../../3-war/realm/records';
import { hexOfSpot } from '../../3-war/realm/spots';
import { hexOf } from '../../3-war/realm/whereabouts';
import { isCutOff, supplyOf } from '../../3-war/supply/supply';
import type { CounterKind, CounterView, MapView, PlaceView, RouteView, SupplyLineView } from './map-view';
import { gmSiteViews } from './site-views';

/** Further ahead than this, the pace will have changed. */
const NIGHTS_MARKED = 28;

/** The whole truth, for the present war or that of a past week. Undefined if it has no map. */
export function gmMapView(war: War): MapView | undefined {
  const [map, ground] = [mapOf(war), groundOf(war)];
  if (!map || !ground) return undefined;
  const counters: CounterView[] = [];
  // Units that stand together mostly share one line.
  const supplyLines = new Map<string, SupplyLineView>();
  for (const unit of war.all('unit').filter(isUnderArms)) {
    const hex = hexOf(war, unit);
    if (!hex) continue;
    const wounds = { hp: unit.hp, maxHp: unitFigures(war, unit).hp.value };
    const state = { routed: unit.status === 'routed', cutOff: isCutOff(war, unit) };
    counters.push({ id: unit.id, hex, polity: unit.polity, kind: counterKindOf(war, unit), wounds, ...state });
    // Asking why a unit is cut off would take further searches.
    const supply = state.cutOff ? null : supplyOf(war, unit);
    if (!supply || supply.cutOff || supply.line.length < 2) continue;
    supplyLines.set(`${unit.polity} ${supply.line}`, { colour: colourIn(war, unit.polity), hexes: supply.line });
  }
  return {
    ground,
    milesPerHex: map.milesPerHex,
    image: map.image,
    polities: war.all('polity').map(({ id, name, colour }) => ({ id, name, colour })),
    places: war.all('place').flatMap((place) => placeViewOf(war, place) ?? []),
    sites: gmSiteViews(war),
    counters,
    routes: war.all('march').flatMap((march) => routeViewOf(war, march) ?? []),
    supplyLines: [...supplyLines.values()],
    sieges: war.all('siege').flatMap(({ place, by }) => {
      const hex = hexOfSpot(war, place);
      return hex ? { hex, colour: colourIn(war, by) } : [];
    }),
    clashes: meetingsOf(war).flatMap(({ spot }) => hexOfSpot(war, spot) ?? []),
  };
}

export function counterKindOf(war: War, unit: Unit): CounterKind {
  const { is, engines } = unitNature(war, unit);
  if (is.flying) return 'fliers';
  if (engines > 0) return 'engines';
  return is.mounted ? 'riders' : 'foot';
}

/** Null for a place that is not pinned. */
function placeViewOf(war: War, place: Place): PlaceView | null {
  const { id, hex, name, polity } = place;
  return hex ? { id, hex, name, kind: placeKindOf(war, place), colour: colourIn(war, polity) } : null;
}

/** Null for a march that has no way left to go on the map. */
export function routeViewOf(war: War, march: March): RouteView | null {
  const hexes = routeOf(war, march);
  const [leader] = march.units;
  if (hexes.length < 2 || !leader) return null;
  const days = progressOf(war, march, NIGHTS_MARKED).moments.map((moment) => moment.ceil().valueOf());
  return {
    counters: march.units,
    colour: colourIn(war, war.get(leader).polity),
    hexes,
    nights: Array.from({ length: days.at(-1) ?? 0 }, (_, night) => days.findLastIndex((day) => day <= night + 1) + 1),
    waypoints: march.course?.via ?? [],
  };
}

export function colourIn(war: War, polity: Id<'polity'> | null): PolityColour | null {
  return polity && war.get(polity).colour;
}
