import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import { groupedBy } from '@warledger/shared/1-core/values/groups';
import type { PolityColour } from '@warledger/shared/3-war/polity/records';
import { type CounterKind, type CounterView, colourOf, type MapView } from '@warledger/shared/5-papers/map/map-view';
import { clamp } from '../geometry';

/** What a counter shows of the units under it. */
export interface Face {
  colour: PolityColour | null;
  kind: CounterKind;
  count: number;
  /** The share of their hp that they still have. */
  health: number | null;
  routed: boolean;
  cutOff: boolean;
  seen?: string;
}

/** The counters of one polity in one hex. Sightings of different days lie apart. */
export interface Stack {
  hex: Hex;
  counters: CounterView[];
  face: Face;
  /** From its hex's centre, in counters' widths, so that stacks lie side by side and a town shows behind them. */
  offset: Point;
}

const BESIDE_A_PLACE = { x: -0.46, y: 0.46 };
const APART = 1.2;
/** Each stack lies lower than the one to its left, whose count its shield would otherwise hide. */
const STEP_DOWN = 0.42;
const MOST_ABREAST = 3;

/** A counter's width in pixels. It changes in steps, so that few sizes have to be drawn. */
export function counterSize(zoom: number): number {
  return 2 * Math.round(clamp(6.1 * Math.sqrt(zoom), 12, 50) / 2);
}

export function stacksOf(view: MapView, counters: readonly CounterView[] = view.counters): Stack[] {
  const settled = new Set(view.places.map(({ hex }) => hex));
  return [...groupedBy(counters, ({ hex }) => hex)].flatMap(([hex, here]) => {
    const piles = [...groupedBy(here, ({ polity, seen }) => `${polity} ${seen}`).values()];
    const from = settled.has(hex) ? BESIDE_A_PLACE : { x: 0, y: 0 };
    const abreast = Math.min(piles.length, MOST_ABREAST);
    const fromMiddle = (index: number): number => (index % abreast) - (abreast - 1) / 2;
    return piles.map((pile, index) => ({
      hex,
      counters: pile,
      face: faceOf(view, pile),
      offset: {
        x: (abreast > 1 ? 0 : from.x) + APART * fromMiddle(index),
        y: from.y * (abreast > 1 ? 1.4 : 1) + STEP_DOWN * fromMiddle(index) + APART * Math.floor(index / abreast),
      },
    }));
  });
}

/** In pixels from the plane's origin. */
export function middleOfStack({ ground }: MapView, { hex, offset }: Stack, zoom: number): Point {
  const [{ x, y }, size] = [centreOf(ground.grid, hex), counterSize(zoom)];
  return { x: x * zoom + offset.x * size, y: y * zoom + offset.y * size };
}

function faceOf(view: MapView, pile: CounterView[]): Face {
  const wounds = pile.flatMap((counter) => counter.wounds ?? []);
  const total = (of: 'hp' | 'maxHp'): number => wounds.reduce((sum, each) => sum + each[of], 0);
  const [commonest] = [...groupedBy(pile, ({ kind }) => kind)].sort(([, a], [, b]) => b.length - a.length);
  return {
    colour: colourOf(view, pile[0]?.polity ?? null),
    kind: commonest?.[0] ?? 'foot',
    count: pile.length,
    health: total('maxHp') > 0 ? total('hp') / total('maxHp') : null,
    routed: pile.every(({ routed }) => routed),
    cutOff: pile.some(({ cutOff }) => cutOff),
    seen: pile[0]?.seen,
  };
}
