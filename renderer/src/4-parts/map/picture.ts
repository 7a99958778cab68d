import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import {
  type Box,
  boxAround,
  boxOfMap,
  clamp,
  common,
  grown,
  newPen,
  pathOfBox,
  pixelOf,
  rounded,
  scaled,
  sizeOf,
} from './geometry';
import { hireEngraver, tileOrderFor } from './ground/engraver';
import { pyramidOf } from './image/pyramid';
import { type Layers, USUAL_LAYERS } from './layers';
import { LOOKS, type LookName } from './looks';
import { drawFrame, drawFurniture, FRAME_WIDTH, furnitureIn } from './marks/furniture';
import { layOut } from './marks/layout';
import { lettersOf, loadLetters } from './marks/lettering';
import { drawMarks, drawNumbers } from './marks/marks';
import { middleOfStack, stacksOf } from './marks/stacks';
import { Stamper } from './marks/stamper';

/** A still picture, with its size in CSS pixels. */
export interface Picture {
  source: string;
  width: number;
  height: number;
}

export interface Framing {
  zoom: number;
  /** In pixels from the plane's origin. */
  window: Box;
  isWhole: boolean;
}

interface PictureStyle {
  look: LookName;
  density: number;
  layers?: Partial<Layers>;
}

const CLOSEST = 80;
/** Round the ground: the frame, and a little for a counter at the map's edge to overhang it. */
const BLEED = FRAME_WIDTH + 6;

/** The whole map in a room of this size, or else as much as fits round a point at its own zoom. */
export function framingOf(view: MapView, room: Point, close?: { middle: Point; zoom: number }): Framing {
  const [width, height] = [room.x - 2 * BLEED, room.y - 2 * BLEED];
  const [across, down] = sizeOf(boxOfMap(view));
  const fitted = Math.min(CLOSEST, width / across, height / down);
  const zoom = Math.max(fitted, close?.zoom ?? 0);
  const map = scaled(boxOfMap(view), zoom);
  if (!close || zoom === fitted) return { zoom, window: map, isWhole: true };
  const middle = {
    x: clamp(close.middle.x * zoom, map.left + width / 2, map.right - width / 2),
    y: clamp(close.middle.y * zoom, map.top + height / 2, map.bottom - height / 2),
  };
  return { zoom, window: common(map, boxAround(middle, width / 2, height / 2)), isWhole: false };
}

/** Drawn by the same code as the map on screen, but all at once, and in a frame. */
export async function pictureOf(
  view: MapView,
  { zoom, window, isWhole }: Framing,
  manner: PictureStyle,
): Promise<Picture> {
  const [look, { density }, layers] = [LOOKS[manner.look], manner, { ...USUAL_LAYERS, ...manner.layers }];
  // With its image lost, the map still has its terrain.
  const pyramid = view.image && (await pyramidOf(view.image).catch(() => null));
  const pixels = rounded(scaled(window, density));
  const engraver = hireEngraver();
  const order = tileOrderFor(view, pyramid, { look: look.name, layers, density }, zoom, pixels);
  const ground = await engraver.run(order).finally(() => engraver.close());
  await loadLetters(lettersOf(view));

  const sheet = rounded(grown(pixels, BLEED * density));
  const pen = newPen(...sizeOf(sheet));
  if (pyramid) {
    // A JPEG would make the bare margin black.
    pen.fillStyle = look.sheet;
    pen.fillRect(0, 0, ...sizeOf(sheet));
  }
  pen.translate(-sheet.left, -sheet.top);
  pen.drawImage(ground, pixels.left, pixels.top);
  ground.close();
  pen.scale(density, density);
  const stamper = new Stamper(pen, look, density);
  const stacks = stacksOf(view);
  const busy = [...view.places, ...view.counters].map(({ hex }) => pixelOf(view, hex, zoom));
  const furniture = layers.furniture ? furnitureIn(window, view, zoom, busy) : undefined;
  const layout = layOut(view, stacks, { look, layers, zoom, sheet: window, reserved: furniture?.boxes });
  drawFrame(pen, look, window, zoom, window);
  if (!isWhole) pen.clip(pathOfBox(window));
  if (layers.numbers) drawNumbers(stamper, view, zoom, window);
  if (furniture) drawFurniture(stamper, furniture);
  const standing = stacks.map((stack) => ({ stack, at: middleOfStack(view, stack, zoom) }));
  drawMarks(stamper, layout, standing, window);
  stamper.clear();
  return developed(pen.canvas, density, pyramid ? 'image/jpeg' : 'image/png');
}

/** Frees the canvas. The content policy admits a picture only as a `data:` address. */
export async function developed(canvas: OffscreenCanvas, density: number, type = 'image/png'): Promise<Picture> {
  const size = { width: canvas.width / density, height: canvas.height / density };
  const file = await canvas.convertToBlob({ type, quality: 0.94 });
  canvas.width = 0;
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve({ source: String(reader.result), ...size });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
