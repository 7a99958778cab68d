import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import type { Point } from '@warledger/shared/1-core/hexes/plane';
import { groupedBy } from '@warledger/shared/1-core/values/groups';
import type { PolityColour } from '@warledger/shared/3-war/polity/records';
import type { MapView, PlaceView, RouteView, SiteMark } from '@warledger/shared/5-papers/map/map-view';
import { type Box, between, boxAround, boxOfAll, boxOfMap, gap, grown, pixelOf, scaled } from '../geometry';
import type { Layers } from '../layers';
import type { Look } from '../looks';
import { type Label, placeLabel, polityLabels } from './labels';
import { placeSize } from './places';
import { Room } from './room';
import { type DrawnLine, type DrawnRoute, NUMBERED_ZOOM, passing } from './routes';
import { counterSize, middleOfStack, type Stack } from './stacks';

/** Where everything stands at one zoom, in pixels from the plane's origin. Panning changes none of it. */
export interface MarksLayout {
  zoom: number;
  supplyLines: DrawnLine[];
  routes: DrawnRoute[];
  sieges: { at: Point; colour: PolityColour | null; radius: number }[];
  places: { at: Point; place: PlaceView }[];
  sites: { at: Point; marks: SiteMark[] }[];
  labels: Label[];
  clashes: Point[];
}

const RANKS = { walled: 0, town: 1, camp: 2 };

interface Setting {
  look: Look;
  layers: Layers;
  zoom: number;
  /** What names must keep within, if not the whole map. */
  sheet?: Box;
  /** What they must keep off. */
  reserved?: Box[];
}

export function layOut(
  view: MapView,
  stacks: Stack[],
  { look, layers, zoom, sheet: given, reserved = [] }: Setting,
): MarksLayout {
  const middleOf = (hex: Hex): Point => pixelOf(view, hex, zoom);
  const [counter, symbol] = [counterSize(zoom), placeSize(zoom)];
  // A small map may be narrower than the names on it.
  const sheet = given ?? grown(scaled(boxOfMap(view), zoom), view.ground.grid.columns < 8 ? 200 : 0);
  const room = new Room();
  for (const box of reserved) room.take(box);
  const taken = new Map<Hex, Box[]>();
  const take = (hex: Hex, box: Box): void => {
    room.take(box);
    taken.set(hex, [...(taken.get(hex) ?? []), box]);
  };
  for (const stack of stacks) {
    const box = boxAround(middleOfStack(view, stack, zoom), 0.62 * counter);
    take(stack.hex, stack.face.seen ? { ...box, bottom: box.bottom + 12 } : box);
  }
  const held = groupedBy(stacks, ({ hex }) => hex);
  const shown = layers.places ? view.places.toSorted((a, b) => RANKS[a.kind] - RANKS[b.kind]) : [];
  const places = shown.map((place) => {
    const [{ x, y }, abreast] = [middleOf(place.hex), held.get(place.hex)?.length ?? 0];
    const at = { x: x + (abreast === 1 ? 0.26 * counter : 0), y: y - (abreast > 1 ? 0.55 : abreast * 0.32) * counter };
    const box = {
      ...boxAround(at, 0.5 * symbol, 0.36 * symbol),
      top: at.y - (look.name === 'paper' ? 0.8 : 0.6) * symbol,
    };
    take(place.hex, box);
    return { place, at, box };
  });
  const sieges = view.sieges.map(({ hex, colour }) => {
    const radius = Math.round(Math.max(1.68 * counter, 0.95 * zoom) / 2) * 2;
    const at = middleOf(hex);
    take(hex, boxAround(at, 0.9 * radius));
    return { at, colour, radius };
  });
  const clashes = view.clashes.map((hex) => {
    const { x, y } = middleOf(hex);
    const here = taken.get(hex);
    const at = { x, y: here ? boxOfAll(here).top - 0.3 * counter : y };
    take(hex, boxAround(at, 0.55 * counter));
    return at;
  });
  const routes = (layers.routes ? view.routes : []).map((route) =>
    routeIn(route, middleOf, taken.has(route.hexes.at(-1) ?? 0) ? 0.62 * symbol : 0),
  );
  if (zoom >= NUMBERED_ZOOM) for (const { at } of routes.flatMap(({ nights }) => nights)) room.take(boxAround(at, 6));
  for (const { points } of routes) {
    points.forEach((point, step) => {
      for (const at of [point, between(point, points[step + 1] ?? point)]) room.spare(boxAround(at, 0.3 * zoom));
    });
  }
  const labels = places.flatMap(({ place, box }) =>
    placeLabel(room, sheet, look, zoom, place, [box, boxOfAll(taken.get(place.hex) ?? [box])]),
  );
  if (layers.borders && !view.image) labels.unshift(...polityLabels(room, sheet, look, zoom, view));
  return {
    zoom,
    supplyLines: layers.supply
      ? view.supplyLines.map(({ colour, hexes }) => ({ colour, points: hexes.map(middleOf) }))
      : [],
    routes,
    sieges,
    places,
    sites: layers.places ? view.sites.map(({ hex, marks }) => ({ at: middleOf(hex), marks })) : [],
    labels,
    clashes,
  };
}

/** It stops `short` of its goal, so that the arrow is not hidden by what stands there. */
function routeIn(
  { colour, hexes, nights, waypoints }: RouteView,
  middleOf: (hex: Hex) => Point,
  short: number,
): DrawnRoute {
  const points = hexes.map(middleOf);
  const [before, goal] = points.slice(-2);
  const tip = before && goal && between(goal, before, Math.min(0.7, short / gap(goal, before)));
  return {
    colour,
    points: tip ? points.with(-1, tip) : points,
    nights: nights.flatMap((step, night) => {
      const at = step > 0 && step < hexes.length - 1 && nights[night + 1] !== step && passing(points, step);
      return at ? { at, day: night + 1 } : [];
    }),
    waypoints: waypoints.map((hex) => passing(points, hexes.indexOf(hex)) ?? middleOf(hex)),
  };
}
