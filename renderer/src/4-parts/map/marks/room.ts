import { type Box, overlaps } from '../geometry';

const BUCKET = 96;

/** The space on a map that is in use, in pixels, sorted into squares so that a test looks only nearby. */
export class Room {
  private readonly taken: Buckets = new Map();
  private readonly spared: Buckets = new Map();

  /** Nothing may be put over it. */
  take(box: Box): void {
    add(this.taken, box);
  }

  /** It is covered only for want of anywhere else. */
  spare(box: Box): void {
    add(this.spared, box);
  }

  /** The first of these that is free, if any is. */
  best(boxes: Box[]): Box | undefined {
    const free = boxes.filter((box) => !hits(this.taken, box));
    return free.find((box) => !hits(this.spared, box)) ?? free[0];
  }
}

type Buckets = Map<number, Box[]>;

function add(buckets: Buckets, box: Box): void {
  for (const key of keysOf(box)) {
    const bucket = buckets.get(key);
    if (bucket) bucket.push(box);
    else buckets.set(key, [box]);
  }
}

function hits(buckets: Buckets, box: Box): boolean {
  return keysOf(box).some((key) => buckets.get(key)?.some((other) => overlaps(other, box)));
}

function keysOf({ left, top, right, bottom }: Box): number[] {
  const keys: number[] = [];
  for (let y = Math.floor(top / BUCKET); y <= bottom / BUCKET; y++) {
    for (let x = Math.floor(left / BUCKET); x <= right / BUCKET; x++) keys.push(y * 4096 + x);
  }
  return keys;
}
