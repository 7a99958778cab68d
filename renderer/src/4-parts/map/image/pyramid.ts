import { fromBase64 } from '@exodus/bytes/base64.js';
import { unwrap } from '@warledger/shared/1-core/values/result';
import type { ViewImage } from '@warledger/shared/5-papers/map/map-view';
import { host } from '../../../1-base/host/host';
import { Errands } from '../errands';
import type { CutOrder } from './cutter';
import { keyOf, type Pyramid } from './pieces';

/** Cutting takes seconds, so the latest image is kept. Its pieces are about the size of its file. */
let latest: { key: string; pyramid: Promise<Pyramid> } | undefined;

/** Fails if the image is missing from the campaign's file, or cannot be decoded. */
export function pyramidOf(image: ViewImage): Promise<Pyramid> {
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
async function cut(image: ViewImage): Promise<Pyramid> {
  const file = await fileOf(image);
  const cutter = new Errands<CutOrder, Pyramid>(
    new Worker(new URL('./cutter.ts', import.meta.url), { type: 'module' }),
  );
  try {
    return await cutter.run({ key: keyOf(image), file });
  } finally {
    cutter.close();
  }
}

async function fileOf(image: ViewImage): Promise<Blob> {
  if ('bytes' in image) return new Blob([image.bytes], { type: image.type });
  const { base64 } = unwrap(await host.call('attachment.read', { hash: image.attachment }));
  return new Blob([fromBase64(base64)], { type: image.type });
}
