import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { PolityColour } from '@warledger/shared/3-war/polity/records';
import type { PlaceKind, PlaceView } from '@warledger/shared/5-papers/map/map-view';
import { boxAround, clamp, disc, fill, type Pen, pathOf, stroke } from '../geometry';
import { type Look, lineInk, shadeOf } from '../looks';
import { drawArms } from './counters';
import { drawScaled, type Stamper } from './stamper';

/** Each is drawn in a square of 32 round 0, 0. Roofs and the flag take the holder's colour. */
const BUILDINGS: Record<PlaceKind, { walls: string; roofs: string; openings: string; staff: Point }> = {
  camp: {
    walls: 'M-10 9L0 -6L10 9Z',
    roofs: 'M0 -6L10 9H4Z',
    openings: 'M-3 9L0 1L2.5 9Z',
    staff: { x: 0, y: -6 },
  },
  town: {
    walls: 'M-13 9V2H-3V9ZM-3 9V-3H3V9ZM3 9V3H13V9Z',
    roofs: 'M-14.5 2L-11.5 -3H-3V2ZM-4.2 -3L0 -11L4.2 -3ZM3 3V-1.5H11.5L14.5 3Z',
    openings: 'M-1.3 9V5H1.3V9ZM-10.5 4H-8.8V6.2H-10.5ZM-7 4H-5.3V6.2H-7ZM7 5H9V7H7ZM-.8 -1H.8V1.6H-.8Z',
    staff: { x: 0, y: -10 },
  },
  walled: {
    walls:
      'M-4.5 1V-6H4.5V1ZM-8 10V-1H-5.5V1H-3.5V-1H-1V1H1V-1H3.5V1H5.5V-1H8V10ZM-14.5 10L-14 -3H-8V10ZM8 10V-3H14L14.5 10Z',
    roofs: 'M-15.5 -3L-11 -10L-6.5 -3ZM6.5 -3L11 -10L15.5 -3ZM-6 -6L0 -12.5L6 -6Z',
    openings: 'M-2.8 10V6A2.8 2.8 0 0 1 2.8 6V10ZM-11.8 0H-10.3V3.4H-11.8ZM10.3 0H11.8V3.4H10.3Z',
    staff: { x: 0, y: -12 },
  },
};
const SIDE = 32;
const TEETH = 24;
const ORIGIN = { x: 0, y: 0 };
/** Point upward, with its middle at 0, 0. */
const SWORD = 'M0 -13.5L1.7 -10.5V5H4.6V7H1.1V10.4L2 11.4L0 13.2L-2 11.4L-1.1 10.4V7H-4.6V5H-1.7V-10.5Z';

export function placeSize(zoom: number): number {
  return 2 * Math.round(clamp(7.2 * Math.sqrt(zoom), 16, 70) / 2);
}

export function drawPlace(
  stamper: Stamper,
  { kind, colour }: Pick<PlaceView, 'kind' | 'colour'>,
  at: Point,
  size: number,
): void {
  const { look } = stamper;
  stamper.stamp(`place ${kind} ${colour} ${size}`, at, boxAround(ORIGIN, size * 0.85), (pen) =>
    drawScaled(pen, ORIGIN, size / SIDE, () => {
      const { staff, ...parts } = BUILDINGS[kind];
      const [walls, roofs] = [new Path2D(parts.walls), new Path2D(parts.roofs)];
      const onPaper = look.name === 'paper';
      const ink = onPaper ? look.ink : '#2a1d10';
      for (const part of [walls, roofs]) stroke(pen, part, look.sheet, 5, onPaper ? 1 : 0.8);
      fill(pen, walls, onPaper ? look.sheet : '#faf2dc');
      stroke(pen, walls, ink, 1.1);
      fill(pen, roofs, onPaper ? look.ink : colour ? shadeOf(colour, 5) : '#a8937a');
      stroke(pen, roofs, ink, 1.1);
      fill(pen, new Path2D(parts.openings), ink);
      if (colour) drawFlag(pen, look, colour, staff);
    }),
  );
}

/** On paper, where a flag has no colour, it bears the holder's arms. */
function drawFlag(pen: Pen, look: Look, colour: PolityColour, { x, y }: Point): void {
  stroke(pen, new Path2D(`M${x} ${y}v-7`), look.ink, 1);
  if (look.name === 'paper') drawScaled(pen, { x: x - 5, y: y - 13.5 }, 0.62, () => drawArms(pen, look, colour));
  else fill(pen, new Path2D(`M${x} ${y - 7.5}l8 2.2l-8 2.4Z`), lineInk(look, colour));
}

/** The besiegers' lines, with their teeth turned inward. */
export function drawSiege(stamper: Stamper, colour: PolityColour | null, at: Point, radius: number): void {
  const { look } = stamper;
  stamper.stamp(`siege ${colour} ${radius}`, at, boxAround(ORIGIN, radius + 6), (pen) => {
    const [ring, ink] = [disc(ORIGIN, radius), lineInk(look, colour)];
    const teeth = Array.from({ length: TEETH }, (_, tooth) => [
      onRing((tooth - 0.27) / TEETH, radius),
      onRing(tooth / TEETH, radius * 0.87),
      onRing((tooth + 0.27) / TEETH, radius),
    ]);
    if (look.name !== 'paper') fill(pen, ring, look.sheet, 0.45);
    stroke(pen, ring, look.sheet, 4, 0.85);
    fill(pen, pathOf(teeth, true), ink);
    stroke(pen, ring, ink, clamp(radius / 26, 1, 2));
  });
}

/** Crossed swords on a roundel. */
export function drawClash(stamper: Stamper, at: Point, size: number): void {
  const { look } = stamper;
  stamper.stamp(`clash ${size}`, at, boxAround(ORIGIN, size * 0.65), (pen) =>
    drawScaled(pen, ORIGIN, size / SIDE, () => {
      const [roundel, ink] = [disc(ORIGIN, 15.5), look.name === 'paper' ? look.ink : '#b8261a'];
      stroke(pen, roundel, look.sheet, 5);
      fill(pen, roundel, ink);
      for (const turn of [Math.PI / 4, -Math.PI / 2]) {
        pen.rotate(turn);
        stroke(pen, new Path2D(SWORD), ink, 1.8);
        fill(pen, new Path2D(SWORD), '#ffffff');
      }
    }),
  );
}

export function onRing(turns: number, radius: number): Point {
  return { x: radius * Math.sin(2 * Math.PI * turns), y: -radius * Math.cos(2 * Math.PI * turns) };
}
