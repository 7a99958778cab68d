import type { Grid } from '@warledger/shared/1-core/hexes/grid';
import { type Hex, hexIn } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, extentOf, HEX_SPAN, type Point } from '@warledger/shared/1-core/hexes/plane';
import type { MapView, ViewImage } from '@warledger/shared/5-papers/map/map-view';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Draws on a canvas, in the window or in a worker. */
export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function boxAround({ x, y }: Point, halfWidth: number, halfHeight = halfWidth): Box {
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function scaled({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left * by, top: top * by, right: right * by, bottom: bottom * by };
}

export function rounded({ left, top, right, bottom }: Box): Box {
  return { left: Math.round(left), top: Math.round(top), right: Math.round(right), bottom: Math.round(bottom) };
}

export function overlaps(one: Box, other: Box): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

export function holds({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** What two boxes have in common, which is inside out if they have nothing. */
export function common(one: Box, other: Box): Box {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

export function boxOfAll(boxes: readonly Box[]): Box {
  return boxes.reduce((all, box) => ({
    left: Math.min(all.left, box.left),
    top: Math.min(all.top, box.top),
    right: Math.max(all.right, box.right),
    bottom: Math.max(all.bottom, box.bottom),
  }));
}

export function sizeOf({ left, top, right, bottom }: Box): [width: number, height: number] {
  return [right - left, bottom - top];
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function between(one: Point, other: Point, share = 0.5): Point {
  return { x: one.x + (other.x - one.x) * share, y: one.y + (other.y - one.y) * share };
}

export function gap(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** From one column to the next, and from one row to the next. */
export function pitchOf({ top }: Grid): Point {
  return top === 'flat' ? { x: 1.5, y: HEX_SPAN } : { x: HEX_SPAN, y: 1.5 };
}

/** Each hex of the grid that may show in a box of the plane, with its centre. */
export function* hexesIn(grid: Grid, box: Box): Generator<[Hex, Point]> {
  const pitch = pitchOf(grid);
  const lastColumn = Math.min(grid.columns, Math.ceil(box.right / pitch.x));
  const lastRow = Math.min(grid.rows, Math.ceil(box.bottom / pitch.y));
  for (let row = Math.max(1, Math.floor(box.top / pitch.y)); row <= lastRow; row++) {
    for (let column = Math.max(1, Math.floor(box.left / pitch.x)); column <= lastColumn; column++) {
      yield [hexIn(column, row), centreOf(grid, hexIn(column, row))];
    }
  }
}

/** A hex's centre, in pixels from the plane's origin. */
export function pixelOf({ ground }: MapView, hex: Hex, zoom: number): Point {
  const { x, y } = centreOf(ground.grid, hex);
  return { x: x * zoom, y: y * zoom };
}

export function boxOfGrid(grid: Grid): Box {
  const { x, y } = extentOf(grid);
  return { left: 0, top: 0, right: x, bottom: y };
}

export function boxOfImage({ fit, width, height }: Pick<ViewImage, 'fit' | 'width' | 'height'>): Box {
  const { x, y, scaleX, scaleY } = fit;
  return { left: -x / scaleX, top: -y / scaleY, right: (width - x) / scaleX, bottom: (height - y) / scaleY };
}

/** All that there is to see: the grid, and the image's margins beyond it. */
export function boxOfMap({ ground, image }: MapView): Box {
  return image ? boxOfAll([boxOfGrid(ground.grid), boxOfImage(image)]) : boxOfGrid(ground.grid);
}

function trace(pen: CanvasPath, points: readonly Point[]): void {
  points.forEach(({ x, y }, index) => {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  });
}

export function pathOf(lines: readonly (readonly Point[])[], closed = false): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    trace(path, line);
    if (closed) path.closePath();
  }
  return path;
}

export function pathOfBox(box: Box): Path2D {
  const path = new Path2D();
  path.rect(box.left, box.top, ...sizeOf(box));
  return path;
}

export function stroke(pen: Pen, path: Path2D, ink: string | CanvasPattern, width: number, opacity = 1): void {
  const before = pen.globalAlpha;
  pen.globalAlpha = before * opacity;
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(path);
  pen.globalAlpha = before;
}

export function fill(pen: Pen, path: Path2D, ink: string | CanvasPattern, opacity = 1): void {
  const before = pen.globalAlpha;
  pen.globalAlpha = before * opacity;
  pen.fillStyle = ink;
  pen.fill(path);
  pen.globalAlpha = before;
}

export function disc({ x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** A canvas in ordinary memory. Small ones cost a GPU more to keep than to draw. */
export function newPen(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('There is not enough memory to draw the map');
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  return pen;
}
