import { cellOf } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf } from '@warledger/shared/1-core/hexes/plane';
import { TERRAINS, type Terrain } from '@warledger/shared/3-war/map/terrain';
import {
  COUNTER_KINDS,
  type CounterKind,
  type MapView,
  PLACE_KINDS,
  type PlaceKind,
  UNKNOWN,
} from '@warledger/shared/5-papers/map/map-view';
import { SITE_MARK_NAMES, SITE_MARKS } from '@warledger/shared/5-papers/map/site-views';
import { fill, hexesIn, holds, newPen, scaled, stroke } from './geometry';
import { hatchingOf } from './ground/borders';
import { randomFrom } from './ground/chance';
import * as glyphs from './ground/glyphs';
import { LOOKS } from './looks';
import { drawArms, drawCounter } from './marks/counters';
import { drawClash, drawPlace, drawSiege } from './marks/places';
import { drawRoute, drawSupplyLine } from './marks/routes';
import { drawSiteMark } from './marks/sites';
import type { Face } from './marks/stacks';
import { drawScaled, Stamper } from './marks/stamper';
import { developed, type Framing, type Picture } from './picture';

export interface LegendLine {
  label: string;
  sign: Picture;
}

/** Draws round 0, 0. */
type Sign = (stamper: Stamper) => void;
type LegendRow = [shown: boolean, label: string, sign: Sign];

const SIGN = { width: 34, height: 24 };
const ORIGIN = { x: 0, y: 0 };
const DOTS = `M-14 0${'h.01m3.5 0'.repeat(9)}`;
const ENDS = [-15, 0, 14].map((x) => ({ x, y: 0 }));

/** Each with its size, and the places across the sign at which it stands. */
const TERRAIN_SIGNS: Partial<Record<Terrain, [glyphs.Glyph, number, number[]]>> = {
  hills: [glyphs.hill, 8, [-7, 6]],
  forest: [glyphs.broadleaf, 5, [-9, 0, 9]],
  desert: [glyphs.dune, 13, [0]],
  jungle: [glyphs.palm, 6, [-7, 6]],
  marsh: [glyphs.reeds, 7, [-8, 8]],
  mountains: [glyphs.mountain, 10, [-5, 5]],
  water: [glyphs.ripple, 12, [0]],
};

/** For paper. It explains only what is in the picture. */
export function legendOf(view: MapView, framing: Framing, density: number): Promise<LegendLine[]> {
  const lines = entriesFor(view, framing).filter(([shown]) => shown);
  return Promise.all(
    lines.map(async ([, label, draw]) => {
      const pen = newPen(SIGN.width * density, SIGN.height * density);
      pen.scale(density, density);
      pen.translate(SIGN.width / 2, SIGN.height / 2);
      draw(new Stamper(pen, LOOKS.paper, density));
      return { label, sign: await developed(pen.canvas, density) };
    }),
  );
}

function entriesFor(view: MapView, { zoom, window }: Framing): LegendRow[] {
  const { ground } = view;
  const box = scaled(window, 1 / zoom);
  const isShown = (hex: Hex): boolean => holds(box, centreOf(ground.grid, hex));
  const cells = [...hexesIn(ground.grid, box)].flatMap(([hex]) => (isShown(hex) ? cellOf(ground.grid, hex) : []));
  const drawn = view.image ? [] : cells;
  const terrains = new Set(drawn.map((cell) => ground.terrain[cell]));
  const holders = new Set(cells.map((cell) => ground.polities[(ground.holders[cell] ?? 0) - 1]));
  const [places, counters] = [
    view.places.filter(({ hex }) => isShown(hex)),
    view.counters.filter(({ hex }) => isShown(hex)),
  ];
  return [
    ...view.polities.map(
      ({ id, name, colour }): LegendRow => [
        holders.has(id) ||
          counters.some(({ polity }) => polity === id) ||
          places.some((place) => place.colour === colour),
        name,
        ({ pen, look, density }) => {
          const land = new Path2D('M0 -6H15V6H0Z');
          fill(pen, land, hatchingOf(pen, colour, density, density));
          stroke(pen, land, look.ink, 0.7);
          drawScaled(pen, { x: -15, y: -7 }, 0.75, () => drawArms(pen, look, colour));
        },
      ],
    ),
    ...(Object.entries(PLACE_KINDS) as [PlaceKind, string][]).map(
      ([kind, label]): LegendRow => [
        places.some((place) => place.kind === kind),
        label,
        (stamper) => drawPlace(stamper, { kind, colour: null }, { x: 0, y: 1 }, 24),
      ],
    ),
    ...SITE_MARKS.map(
      (mark): LegendRow => [
        view.sites.some(({ hex, marks }) => isShown(hex) && marks.includes(mark)),
        mark === 'road' ? 'Road, not yet joined' : SITE_MARK_NAMES[mark],
        (stamper) => drawSiteMark(stamper, mark, ORIGIN, 16),
      ],
    ),
    ...(Object.entries(COUNTER_KINDS) as [CounterKind, string][]).map(
      ([kind, label]): LegendRow => [counters.some((counter) => counter.kind === kind), label, counterSign({ kind })],
    ),
    [
      counters.some(({ wounds }) => wounds && wounds.hp < wounds.maxHp),
      'Half its hp lost',
      counterSign({ health: 0.5 }),
    ],
    [counters.some(({ routed }) => routed), 'Routed', counterSign({ routed: true })],
    [counters.some(({ cutOff }) => cutOff), 'Cut off', counterSign({ cutOff: true })],
    [counters.some(({ seen }) => seen), 'Last seen here', counterSign({ seen: ' ' })],
    [view.sieges.some(({ hex }) => isShown(hex)), 'Siege', (stamper) => drawSiege(stamper, null, ORIGIN, 10)],
    [view.clashes.some(isShown), 'Meeting or battle', (stamper) => drawClash(stamper, ORIGIN, 19)],
    [view.routes.some(({ hexes }) => hexes.some(isShown)), 'March, by days', routeSign],
    [
      view.supplyLines.some(({ hexes }) => hexes.some(isShown)),
      'Supply line',
      (stamper) => drawSupplyLine(stamper, { colour: null, points: ENDS }, zoom),
    ],
    [cells.some((cell) => ground.terrain[cell] === UNKNOWN), 'Explored this far', lineSign(DOTS, 1.5)],
    [drawn.some((cell) => ground.roads[cell]), 'Road', lineSign('M-15 0h6m3 0h6m3 0h6m3 0h3', 1.4)],
    [drawn.some((cell) => ground.rivers[cell]), 'River', lineSign('M-15 -1q7 -5 15 0t15 0M-15 2q7 -5 15 0t15 0', 0.7)],
    ...TERRAINS.flatMap(({ id, name }, code): LegendRow[] => {
      const sign = TERRAIN_SIGNS[id];
      return sign ? [[terrains.has(code), name, terrainSign(...sign)]] : [];
    }),
  ];
}

function counterSign(face: Partial<Face>): Sign {
  const plain: Face = { colour: null, kind: 'foot', count: 1, health: null, routed: false, cutOff: false };
  return (stamper) => drawCounter(stamper, { ...plain, ...face }, ORIGIN, 18);
}

function routeSign(stamper: Stamper): void {
  const nights = [{ at: { x: -7, y: 0 }, day: 1 }];
  drawRoute(stamper, { colour: null, points: ENDS, nights, waypoints: [] }, 15, () => true);
}

function lineSign(path: string, width: number): Sign {
  return ({ pen, look }) => stroke(pen, new Path2D(path), look.ink, width);
}

function terrainSign(glyph: glyphs.Glyph, size: number, places: number[]): Sign {
  return ({ pen, look }) =>
    places.forEach((x, variant) => {
      drawScaled(pen, { x, y: 5 + (variant % 2) }, size, () => glyph(pen, look, randomFrom(variant), 0.65 / size));
    });
}
