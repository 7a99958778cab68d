import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { SiteMark } from '@warledger/shared/5-papers/map/map-view';
import { boxAround, clamp, disc, fill, stroke } from '../geometry';
import { drawScaled, type Stamper } from './stamper';

/** Each is a few strokes in a square of 16 round 0, 0. */
const GLYPHS: Record<SiteMark, string> = {
  aqueduct: 'M-6 -4H6M-6 5V1a3 3 0 0 1 6 0V5V1a3 3 0 0 1 6 0V5',
  canal: 'M-6 -4H6M-6 4H6M-6 0q2 -2 4 0t4 0t4 0',
  farm: 'M0 6V-6M0 -2L-3 -5M0 -2L3 -5M0 1L-4 -2M0 1L4 -2M0 4L-4 1M0 4L4 1',
  fishery: 'M6 -3Q-1 7 -6 0Q-1 -7 6 3Z',
  fort: 'M-6 5V-4H-3V-2H-1.5V-4H1.5V-2H3V-4H6V5ZM0 5V2',
  highway: 'M-6 5L-2 -5M6 5L2 -5M0 5V3M0 0V-2',
  mine: 'M-5 5L3 -3M-3 -5Q5 -5 5 3',
  quarry: 'M-6 5V0H6V5ZM0 0V5M-3 0V-5H3V0',
  road: 'M-6 0H-3M-1 0H1M3 0H6',
  sawmill: 'M-6 -3H6V0L4 4L2 0L0 4L-2 0L-4 4L-6 0Z',
  watchtower: 'M-3 6L-2 -2H-4V-6M3 6L2 -2H4V-6M0 -6V-3M-4 -3H4M-4 6H4',
  bridge: 'M-6 -2Q0 -6 6 -2M-4 4a4 4.5 0 0 1 8 0',
  building: 'M-4 5V-1L0 -5L4 -1V5Z',
  cavern: 'M-6 4Q-5 -5 0 -5Q5 -5 6 4ZM-2 4Q0 -3 2 4',
  lair: 'M-5 -4Q-2 0 -4 5M-1 -5Q2 0 0 5M3 -4Q6 0 4 5',
  landmark: 'M0 -6L1.6 -2H5.6L2.4 .8L3.6 5L0 2.4L-3.6 5L-2.4 .8L-5.6 -2H-1.6Z',
  resource: 'M0 5L-5 -1L-3 -4H3L5 -1ZM-5 -1H5',
  ruin: 'M-6 5H6M-4 5V-5L-1 -3V5M2 5V0L4 1V5',
};

/** Further out than this they would hide the ground, and could not be read. */
const LEAST_ZOOM = 10;
const ABREAST = 3;
const ORIGIN = { x: 0, y: 0 };

/** In rows from the foot of the hex, which leaves its middle to a place or a counter. */
export function drawSite(stamper: Stamper, marks: readonly SiteMark[], { x, y }: Point, zoom: number): void {
  if (zoom < LEAST_ZOOM) return;
  const size = Math.round(clamp((marks.length > 1 ? 0.5 : 0.62) * zoom, 9, 24));
  marks.forEach((mark, place) => {
    const row = Math.floor(place / ABREAST);
    const abreast = Math.min(ABREAST, marks.length - row * ABREAST);
    const across = (place % ABREAST) - (abreast - 1) / 2;
    drawSiteMark(stamper, mark, { x: x + across * size, y: y + 0.8 * zoom - (row + 0.5) * size }, size);
  });
}

export function drawSiteMark(stamper: Stamper, mark: SiteMark, at: Point, size: number): void {
  const { look } = stamper;
  stamper.stamp(`site ${mark} ${size}`, at, boxAround(ORIGIN, size * 0.6), (pen) =>
    drawScaled(pen, ORIGIN, size / 16, () => {
      pen.lineCap = 'round';
      pen.lineJoin = 'round';
      fill(pen, disc(ORIGIN, 8.5), look.sheet, look.name === 'paper' ? 1 : 0.7);
      stroke(pen, new Path2D(GLYPHS[mark]), look.lettering, 1.25);
    }),
  );
}
