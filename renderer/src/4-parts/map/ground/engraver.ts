import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { type Box, grown, scaled } from '../geometry';
import { type Pyramid, piecesUnder } from '../image/pieces';
import { WorkerQueue } from '../worker-queue';
import type { Style, TileOrder } from './engrave';
import { cutPatch } from './patch';
import { reachAt } from './plate';

type Engraver = WorkerQueue<TileOrder, ImageBitmap>;

export function hireEngraver(): Engraver {
  return new WorkerQueue(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

/** Without its pyramid, a map that has an image is drawn from its terrain. */
export function tileOrderFor(
  view: MapView,
  pyramid: Pyramid | null,
  style: Style,
  zoom: number,
  pixels: Box,
): TileOrder {
  const scale = zoom * style.density;
  return {
    ...style,
    pixels,
    zoom,
    patch: cutPatch(view, grown(scaled(pixels, 1 / scale), reachAt(zoom))),
    pieces: view.image && pyramid && piecesUnder(pyramid, view.image, pixels, scale),
  };
}
