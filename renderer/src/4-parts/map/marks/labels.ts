import { cellOf, hexOfCell } from '@warledger/shared/1-core/hexes/grid';
import { centreOf, hexAt, type Point } from '@warledger/shared/1-core/hexes/plane';
import { cutTo } from '@warledger/shared/1-core/text/names';
import type { Ground } from '@warledger/shared/3-war/map/ground';
import { type MapView, type PlaceKind, type PlaceView, UNKNOWN } from '@warledger/shared/5-papers/map/map-view';
import { type Box, boxAround, clamp, gap, holds, middleOf, sizeOf } from '../geometry';
import { type Look, lineInk } from '../looks';
import { boundsOf, type Lettering } from './lettering';
import type { Room } from './room';

export interface Label {
  lettering: Lettering;
  at: Point;
  box: Box;
}

const LONGEST_NAME = 30;
const STYLES: Record<PlaceKind, { weight: string; size: number }> = {
  walled: { weight: '800', size: 1.1 },
  town: { weight: '600', size: 1 },
  camp: { weight: 'italic 600', size: 0.9 },
};

/** The sides of a symbol on which its name is tried, from the best. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** The best of these middles at which a name lies on the sheet and covers nothing. It then takes that room. */
export function takeBestRoom(room: Room, sheet: Box, bounds: Box, middles: Point[]): Box | undefined {
  const boxes = middles.map((middle) => boxAround(middle, bounds.right, bounds.bottom));
  const box = room.best(
    boxes.filter(
      ({ left, top, right, bottom }) => holds(sheet, { x: left, y: top }) && holds(sheet, { x: right, y: bottom }),
    ),
  );
  if (box) room.take(box);
  return box;
}

/** `around` is the place's symbol, and then that with its counters. A name that has no room is left off at this zoom. */
export function placeLabel(room: Room, sheet: Box, look: Look, zoom: number, place: PlaceView, around: Box[]): Label[] {
  const { weight, size } = STYLES[place.kind];
  const lettering: Lettering = {
    text: cutTo(place.name, LONGEST_NAME),
    size: Math.round(size * clamp(6.2 * zoom ** 0.28, 11, 19)),
    weight,
    face: 'serif',
    ink: look.lettering,
    spacing: 0.02,
  };
  const bounds = boundsOf(lettering);
  const middles = around.flatMap((box) => {
    const [{ x, y }, [width, height]] = [middleOf(box), sizeOf(box)];
    return SIDES.map(([across, down]) => ({
      x: x + across * (width / 2 + bounds.right + 1),
      y: y + down * ((across ? 0.3 : 0.5) * height + bounds.bottom + 0.5),
    }));
  });
  const box = takeBestRoom(room, sheet, bounds, middles);
  return box ? [{ lettering, box, at: middleOf(box) }] : [];
}

/** Each polity's name in spaced capitals, near the heart of its land, where there is room for it. */
export function polityLabels(room: Room, sheet: Box, look: Look, zoom: number, view: MapView): Label[] {
  const { ground } = view;
  return heartlandsOf(ground).flatMap(({ holder, hexes, sites }) => {
    const polity = view.polities.find(({ id }) => id === ground.polities[holder - 1]);
    if (!polity) return [];
    const text = cutTo(polity.name, LONGEST_NAME).toLocaleUpperCase();
    const size = 2 * Math.round(Math.min(28, (1.15 * Math.sqrt(hexes) * zoom) / Math.max(7, text.length)) / 2);
    if (size < 10) return [];
    const ink = look.name === 'paper' ? look.ink : lineInk(look, polity.colour);
    const lettering: Lettering = { text, size, weight: '700', face: 'serif', ink, spacing: 0.32 };
    const bounds = boundsOf(lettering);
    const isHeld = (x: number, y: number): boolean => {
      const hex = hexAt(ground.grid, { x, y });
      return hex !== null && ground.holders[cellOf(ground.grid, hex)] === holder;
    };
    const reach = (0.8 * bounds.right) / zoom;
    const middles = sites
      .filter(({ x, y }) => isHeld(x - reach, y) && isHeld(x + reach, y))
      .map(({ x, y }) => ({ x: x * zoom, y: y * zoom }));
    const box = takeBestRoom(room, sheet, bounds, middles);
    return box ? [{ lettering, box, at: middleOf(box) }] : [];
  });
}

interface Heartland {
  holder: number;
  hexes: number;
  /** Some of its hexes' centres, from the most central. */
  sites: Point[];
}

const MOST_SITES = 120;
const heartlands = new WeakMap<Ground, Heartland[]>();

function heartlandsOf(ground: Ground): Heartland[] {
  const known = heartlands.get(ground);
  if (known) return known;
  const lands = ground.polities.map((): number[] => []);
  ground.holders.forEach((holder, cell) => {
    if (holder && ground.terrain[cell] !== UNKNOWN) lands[holder - 1]?.push(cell);
  });
  const found = lands.map((cells, index) => {
    const stride = Math.ceil(cells.length / MOST_SITES);
    const sites = cells
      .filter((_, nth) => nth % stride === 0)
      .map((cell) => centreOf(ground.grid, hexOfCell(ground.grid, cell)));
    const mean = (axis: 'x' | 'y'): number => sites.reduce((sum, site) => sum + site[axis], 0) / sites.length;
    const heart = { x: mean('x'), y: mean('y') };
    return { holder: index + 1, hexes: cells.length, sites: sites.sort((a, b) => gap(a, heart) - gap(b, heart)) };
  });
  heartlands.set(ground, found);
  return found;
}
