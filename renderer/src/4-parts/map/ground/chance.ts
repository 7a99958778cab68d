import type { Point } from '@warledger/shared/1-core/hexes/plane';
import { createNoise2D } from 'simplex-noise';

// All that looks haphazard on the map follows from where it lies, so that tiles agree along their edges.

/** From 0 up to 1, and always the same for the same whole numbers. */
export function hash(a: number, b: number, salt = 0): number {
  let mixed = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x9e37, 0x165667b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

/** For a hex's centre or the middle of its side. */
export function hashAt({ x, y }: Point, salt = 0): number {
  return hash(Math.round(x * 4), Math.round(y * 4), salt);
}

export type Random = (least?: number, most?: number) => number;

export function randomFrom(seed: number): Random {
  let drawn = 0;
  return (least = 0, most = 1) => least + (most - least) * hash(seed, drawn++);
}

/** Smooth, from -1 to 1, and changing over about one unit. */
export const noise = createNoise2D(randomFrom(7));

/** Each is a frequency and an amplitude. They are gentle enough that a line never crosses itself. */
export type Waves = readonly (readonly [number, number])[];

export function wavered({ x, y }: Point, waves: Waves): Point {
  const moved = { x, y };
  for (const [frequency, amplitude] of waves) {
    moved.x += amplitude * noise(x * frequency, y * frequency);
    moved.y += amplitude * noise(x * frequency + 31.7, y * frequency - 17.3);
  }
  return moved;
}
