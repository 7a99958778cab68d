import { HEX_SPAN, type Point } from '@warledger/shared/1-core/hexes/plane';
import { type MapView, milesInWords } from '@warledger/shared/5-papers/map/map-view';
import { type Box, boxAround, clamp, disc, fill, gap, grown, type Pen, pathOf, sizeOf, stroke } from '../geometry';
import type { Look } from '../looks';
import { letter } from './lettering';
import { onRing } from './places';
import type { Stamper } from './stamper';

const ORIGIN = { x: 0, y: 0 };
const LONGEST_BAR = 150;
export const FRAME_WIDTH = 8;

/** The longest round distance that fits in a scale bar, and its length in pixels. */
export function scaleBarOf(milesPerHex: number, zoom: number, longest: number): { miles: number; length: number } {
  const pixelsToAMile = (HEX_SPAN * zoom) / milesPerHex;
  const most = longest / pixelsToAMile;
  const power = 10 ** Math.floor(Math.log10(most));
  const miles = Number((power * ([5, 2].find((step) => step * power <= most) ?? 1)).toPrecision(1));
  return { miles, length: miles * pixelsToAMile };
}

interface Compass {
  at: Point;
  radius: number;
}

interface Furniture {
  /** `at` is the bar's left end. */
  scale: { miles: number; length: number; at: Point };
  /** Null over the GM's own image, whose north may lie anywhere. */
  compass: Compass | null;
  /** The room that they take. */
  boxes: Box[];
}

/** The scale bar and the compass, in the lower corners of a box. The compass moves up to keep off `busy` points. */
export function furnitureIn(box: Box, { milesPerHex, image }: MapView, zoom: number, busy: Point[] = []): Furniture {
  const least = Math.min(...sizeOf(box));
  const radius = Math.round(clamp(least / 16, 15, 34));
  const { left, top, right, bottom } = grown(box, -radius / 2);
  const bar = scaleBarOf(milesPerHex, zoom, Math.min(LONGEST_BAR, (right - left) / 2.5));
  const usual = { x: right - radius, y: bottom - radius };
  const corners = [usual, ...[right - radius, left + radius].map((x) => ({ x, y: top + radius + 14 }))];
  const at = corners.find((corner) => busy.every((point) => gap(point, corner) > radius + 36)) ?? usual;
  return {
    scale: { ...bar, at: { x: left, y: bottom - 5 } },
    compass: image ? null : { at, radius },
    boxes: [
      { left, top: bottom - 24, right: left + bar.length, bottom },
      ...(image ? [] : [boxAround(at, radius, radius + 14)]),
    ],
  };
}

export function drawFurniture(stamper: Stamper, { scale, compass }: Furniture): void {
  drawScaleBar(stamper, scale);
  if (compass) drawCompass(stamper, compass);
}

function drawScaleBar(stamper: Stamper, { miles, length, at }: Furniture['scale']): void {
  const { pen, look } = stamper;
  const parts = String(miles).includes('2') ? 4 : 5;
  const bar = new Path2D(`M${at.x} ${at.y}h${length}v5h${-length}Z`);
  stroke(pen, bar, look.sheet, 5, 0.85);
  fill(pen, bar, look.sheet);
  pen.fillStyle = look.ink;
  for (let part = 0; part < parts; part += 2) pen.fillRect(at.x + (part * length) / parts, at.y, length / parts, 5);
  stroke(pen, bar, look.ink, 1);
  const text = milesInWords(miles);
  const lettering = { text, size: 13, weight: 'italic 600', face: 'serif', ink: look.lettering } as const;
  letter(stamper, lettering, { x: at.x + length / 2, y: at.y - 10 });
}

function drawCompass(stamper: Stamper, { at, radius }: Compass): void {
  const { look } = stamper;
  stamper.stamp(`compass ${radius}`, at, boxAround(ORIGIN, radius + 3), (pen) => {
    fill(pen, disc(ORIGIN, 0.76 * radius), look.sheet, look.name === 'paper' ? 1 : 0.75);
    stroke(pen, disc(ORIGIN, 0.74 * radius), look.ink, 1);
    stroke(pen, disc(ORIGIN, 0.62 * radius), look.ink, 0.6);
    const ticks = Array.from({ length: 32 }, (_, tick) => [0.62, 0.74].map((out) => onRing(tick / 32, out * radius)));
    stroke(pen, pathOf(ticks), look.ink, 0.6);
    for (const point of [1, 3, 5, 7, 0, 2, 4, 6]) {
      const tip = onRing(point / 8, point % 2 ? 0.6 * radius : radius);
      for (const side of [-1, 1]) {
        const half = pathOf([[ORIGIN, tip, onRing((point + side) / 8, 0.2 * radius)]], true);
        fill(pen, half, side < 0 ? look.sheet : point === 0 ? look.alarm : look.ink);
        stroke(pen, half, look.ink, 0.7);
      }
    }
  });
  const north = { text: 'N', size: 13, weight: '700', face: 'serif', ink: look.lettering } as const;
  letter(stamper, north, { x: at.x, y: at.y - radius - 7 });
}

/** A graduated border just outside a box. Only what lies in `window` is drawn. */
export function drawFrame(pen: Pen, look: Look, box: Box, zoom: number, window: Box): void {
  // Each graduation is a whole number of hexes long.
  const step = HEX_SPAN * zoom * Math.ceil(24 / (HEX_SPAN * zoom));
  const rectangle = (of: Box): [number, number, number, number] => [of.left, of.top, ...sizeOf(of)];
  const rule = (outset: number, width: number, ink: string): void => {
    pen.strokeStyle = ink;
    pen.lineWidth = width;
    pen.strokeRect(...rectangle(grown(box, outset)));
  };
  pen.save();
  pen.lineJoin = 'miter';
  rule(FRAME_WIDTH / 2, FRAME_WIDTH, look.sheet);
  pen.fillStyle = look.ink;
  for (let x = box.left; x < Math.min(box.right, window.right); x += 2 * step) {
    if (x + step < window.left) continue;
    for (const y of [box.top - 3, box.bottom]) pen.fillRect(x, y, Math.min(step, box.right - x), 3);
  }
  for (let y = box.top; y < Math.min(box.bottom, window.bottom); y += 2 * step) {
    if (y + step < window.top) continue;
    for (const x of [box.left - 3, box.right]) pen.fillRect(x, y, 3, Math.min(step, box.bottom - y));
  }
  rule(0, 0.8, look.ink);
  rule(3, 0.8, look.ink);
  rule(FRAME_WIDTH - 1, 1.6, look.ink);
  pen.restore();
}
