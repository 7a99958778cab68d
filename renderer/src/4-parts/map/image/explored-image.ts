import type { MapImage } from '@warledger/shared/3-war/map/records';
import type { ExploredImage, MapView } from '@warledger/shared/5-papers/map/map-view';
import { WorkerQueue } from '../worker-queue';
import type { EraseOrder } from './eraser';
import type { Pyramid } from './pieces';
import { fileOf } from './pyramid';

/** The work on one image, under one fit of one grid. */
interface Eraser {
  sheet: string;
  file: Promise<Blob>;
  eraser: WorkerQueue<EraseOrder, Pyramid>;
  latest?: { terrain: Uint8Array; image: Promise<ExploredImage> };
}

let bench: Eraser | undefined;

/**
 * Gives a players' view the explored part of the GM's image. It runs in the GM's window, since the display cannot ask
 * the host for the image. If the image cannot be had, the view stays as it is, and is drawn from its terrain.
 */
export async function withExploredImage(view: MapView, image: MapImage | null | undefined): Promise<MapView> {
  if (!image) return view;
  const { grid, terrain } = view.ground;
  const own = benchFor(JSON.stringify([image, grid]), image);
  if (own.latest?.terrain !== terrain) own.latest = { terrain, image: erase(own, view, image) };
  try {
    return { ...view, image: await own.latest.image };
  } catch {
    if (bench === own) clearBench();
    return view;
  }
}

function benchFor(sheet: string, image: MapImage): Eraser {
  if (bench?.sheet === sheet) return bench;
  clearBench();
  const worker = new Worker(new URL('./eraser.ts', import.meta.url), { type: 'module' });
  bench = { sheet, file: fileOf(image), eraser: new WorkerQueue(worker) };
  return bench;
}

function clearBench(): void {
  bench?.eraser.close();
  bench = undefined;
}

async function erase(own: Eraser, { ground }: MapView, { width, height, fit, type }: MapImage): Promise<ExploredImage> {
  const file = await own.file;
  // A worker that has been ended would never answer.
  if (bench !== own) throw new Error('The map has another image');
  const pyramid = await own.eraser.run({ file, width, height, fit, grid: ground.grid, terrain: ground.terrain });
  // The topmost piece is made again whenever any other is.
  return { key: pyramid.levels.at(-1)?.[0]?.key ?? 'unexplored', pyramid, width, height, fit, type };
}
