import { TERRAINS } from '@warledger/shared/3-war/map/terrain';
import { fill, newPen, pathOf, stroke } from '../geometry';
import { TINTS } from '../looks';
import { noise } from './chance';
import { outlinesOf } from './outlines';
import { cellUnder } from './patch';
import type { Plate } from './plate';

/** Washes are mixed at a few points in each hex and then spread, which blurs them as water would. */
const DABS_TO_A_UNIT = 2;
const SPARE_DABS = 3;

export function drawWashes({ pen, patch, look, box, zoom }: Plate): void {
  const colours = TERRAINS.map(({ id }) => channelsOf(look.washes[id]));
  const step = Math.max(1 / DABS_TO_A_UNIT, 2 ** Math.floor(Math.log2(3 / zoom)));
  const [left, top] = [Math.floor(box.left / step) - SPARE_DABS, Math.floor(box.top / step) - SPARE_DABS];
  const width = Math.ceil(box.right / step) + SPARE_DABS - left;
  const height = Math.ceil(box.bottom / step) + SPARE_DABS - top;
  const dabs = new ImageData(width, height);
  for (let dab = 0; dab < width * height; dab++) {
    const [x, y] = [(left + (dab % width) + 0.5) * step, (top + Math.floor(dab / width) + 0.5) * step];
    const [drift, blotch] = [noise(x * 0.6, y * 0.6), noise(x * 0.11 + 9, y * 0.11)];
    const wet = noise(x * 0.6 + 40, y * 0.6);
    const sum = [0, 0, 0];
    for (const [dx, dy] of BRISTLES) {
      const colour = colours[patch.terrain[cellUnder(patch, x + 0.25 * drift + dx, y + 0.25 * wet + dy)] ?? 0];
      for (let channel = 0; channel < 3; channel++) sum[channel] = (sum[channel] ?? 0) + (colour?.[channel] ?? 0);
    }
    const stain = look.mottle * (blotch + 0.35 * wet);
    for (let channel = 0; channel < 3; channel++) {
      dabs.data[4 * dab + channel] = (sum[channel] ?? 0) / BRISTLES.length + stain * (1 + channel / 4);
    }
    dabs.data[4 * dab + 3] = 255;
  }
  const palette = newPen(width, height);
  palette.putImageData(dabs, 0, 0);
  pen.drawImage(palette.canvas, left * step, top * step, width * step, height * step);
}

const BRISTLES = [
  [0.26, 0.1],
  [-0.22, 0.18],
  [-0.04, -0.28],
] as const;

/** Hex by hex, so that the GM can check it against the image below. */
export function drawTints({ pen, patch, zoom }: Plate): void {
  TERRAINS.forEach(({ id }, code) => {
    const isIn = (cell: number): boolean => patch.terrain[cell] === code && !patch.offMap[cell];
    const region = pathOf(outlinesOf(patch, isIn), true);
    fill(pen, region, TINTS[id], id === 'plains' ? 0.22 : 0.45);
    stroke(pen, region, TINTS[id], 1 / zoom, 0.7);
  });
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

export function mixed(one: string, other: string, share: number): string {
  const to = channelsOf(other);
  return `rgb(${channelsOf(one).map((from, channel) => from + ((to[channel] ?? 0) - from) * share)})`;
}
