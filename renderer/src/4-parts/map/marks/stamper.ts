import type { Point } from '@warledger/shared/1-core/hexes/plane';
import { type Box, newPen, type Pen, scaled, sizeOf } from '../geometry';
import type { Look } from '../looks';

const MOST_STAMPS = 1500;

/** Draws what stands on the map, in CSS pixels. Whatever is drawn often is drawn once, and then stamped. */
export class Stamper {
  private readonly stamps = new Map<string, OffscreenCanvas>();

  constructor(
    readonly pen: Pen,
    readonly look: Look,
    readonly density: number,
  ) {}

  /** `key` must say all that `draw` depends on. It draws round 0, 0, within `bounds`. */
  stamp(key: string, at: Point, bounds: Box, draw: (pen: Pen) => void): void {
    const { pen, density } = this;
    const snapped = (length: number): number => Math.round(length * density);
    const [left, top] = [snapped(bounds.left), snapped(bounds.top)];
    let stamp = this.stamps.get(key);
    if (!stamp) {
      if (this.stamps.size >= MOST_STAMPS) this.clear();
      const own = newPen(...sizeOf(scaled(bounds, density)));
      own.setTransform(density, 0, 0, density, -left, -top);
      draw(own);
      stamp = own.canvas;
      this.stamps.set(key, stamp);
    }
    const [x, y] = [(snapped(at.x) + left) / density, (snapped(at.y) + top) / density];
    pen.drawImage(stamp, x, y, stamp.width / density, stamp.height / density);
  }

  clear(): void {
    for (const stamp of this.stamps.values()) stamp.width = 0;
    this.stamps.clear();
  }
}

/** Draws in another unit, round another point. */
export function drawScaled(pen: Pen, at: Point, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}
