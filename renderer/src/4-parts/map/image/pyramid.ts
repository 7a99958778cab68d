import { unwrap } from '@warledger/shared/1-core/values/result';
import type { MapImage } from '@warledger/shared/3-war/map/records';
import type { CarriedImage, ViewImage } from '@warledger/shared/5-papers/map/map-view';
import { host } from '../../../1-base/host/host';
import { WorkerQueue } from '../worker-queue';
import type { CutOrder } from './cutter';
import { keyOf, type Pyramid } from './pieces';

/** Read whole, a large image would be copied several times on its way, and would stall the window. */
const PART_BYTES = 600_000;

/** Cutting takes seconds, so the latest image is kept. Its pieces are about the size of its file. */
let latest: { key: string; pyramid: Promise<Pyramid> } | undefined;

/** Fails if the image is missing from the campaign's file, or cannot be decoded. */
export function pyramidOf(image: ViewImage): Promise<Pyramid> {
  if ('pyramid' in image) return Promise.resolve(image.pyramid as Pyramid);
  const key = keyOf(image);
  if (latest?.key === key) return latest.pyramid;
  const pyramid = cut(image);
  latest = { key, pyramid };
  pyramid.catch(() => {
    if (latest?.pyramid === pyramid) latest = undefined;
  });
  return pyramid;
}

/** Only the worker ever holds the whole image, and it is ended as soon as it has cut it up. */
async function cut(image: MapImage | CarriedImage): Promise<Pyramid> {
  const file = await fileOf(image);
  const cutter = new WorkerQueue<CutOrder, Pyramid>(
    new Worker(new URL('./cutter.ts', import.meta.url), { type: 'module' }),
  );
  try {
    return await cutter.run({ key: keyOf(image), file });
  } finally {
    cutter.close();
  }
}

export async function fileOf(image: MapImage | CarriedImage): Promise<Blob> {
  if ('bytes' in image) return new Blob([image.bytes], { type: image.type });
  const parts: Blob[] = [];
  do {
    const asked = { hash: image.attachment, from: parts.length * PART_BYTES, length: PART_BYTES };
    parts.push(new Blob([unwrap(await host.call('attachment.read', asked))]));
  } while (parts.at(-1)?.size === PART_BYTES);
  return new Blob(parts, { type: image.type });
}
