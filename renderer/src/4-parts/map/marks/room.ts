import { type Box, overlaps } from '../geometry';

const BUCKET = 96;

/** The space that has been taken on a map, in pixels, sorted into squares so that a test looks only nearby. */
export class Room {
  private readonly buckets = new Map<number, Box[]>();

  take(box: Box): void {
    for (const key of keysOf(box)) {
      const bucket = this.buckets.get(key);
      if (bucket) bucket.push(box);
      else this.buckets.set(key, [box]);
    }
  }

  isFree(box: Box): boolean {
    return !keysOf(box).some((key) => this.buckets.get(key)?.some((taken) => overlaps(taken, box)));
  }
}

function keysOf({ left, top, right, bottom }: Box): number[] {
  const keys: number[] = [];
  for (let y = Math.floor(top / BUCKET); y <= bottom / BUCKET; y++) {
    for (let x = Math.floor(left / BUCKET); x <= right / BUCKET; x++) keys.push(y * 4096 + x);
  }
  return keys;
}
