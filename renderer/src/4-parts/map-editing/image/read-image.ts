import { checkImage, checkImageSize, refuseDamaged } from '@warledger/shared/1-core/images/image-file';
import { Halt, type Result, refuse } from '@warledger/shared/1-core/values/result';
import type { MapImage } from '@warledger/shared/3-war/map/records';
import { type ColourAt, samplerOf } from '@warledger/shared/3-war/map-editing/image/picture';
import type { ViewImage } from '@warledger/shared/5-papers/map/map-view';
import { host } from '../../../1-base/host/host';
import { reducedPixels } from '../../map/image/pixels';
import { pyramidOf } from '../../map/image/pyramid';

export interface ChosenImage {
  /** What the map's record will say of it. */
  stored: Omit<MapImage, 'fit'>;
  /** What the map is drawn from meanwhile. */
  image: ViewImage;
  picture: ColourAt;
}

/** Enough for a dozen pixels across each hex of a large map. */
const PICTURE_SIDE = 3000;
const UNFITTED = { x: 0, y: 0, scaleX: 1, scaleY: 1 };

/** Refuses a file by its length and then by its header, and decodes only one that passes both. */
export function readImage(file: File): Promise<Result<ChosenImage>> {
  return attemptReading(async () => {
    checkImageSize(file.name, file.size);
    const unreadable = (): never => refuse(`${file.name} could not be read. It may be a folder, or have been moved.`);
    const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
    const header = checkImage(file.name, bytes);
    const [attachment, type] = [await hashOf(bytes), `image/${header.type}` as const];
    const carried = { ...header, key: attachment, bytes, type, fit: UNFITTED };
    // The header's width and height are the wrong way round for a photograph that asks to be turned.
    const { width, height } = await pyramidOf(carried).catch(() => refuseDamaged(file.name));
    return chosen({ attachment, type, width, height }, { ...carried, width, height });
  });
}

export function readStoredImage(image: MapImage): Promise<Result<ChosenImage>> {
  const { fit: _fit, ...stored } = image;
  return attemptReading(() => chosen(stored, image));
}

/** Writes it into the campaign's file, unless it came from there. */
export async function storeImage({ image }: ChosenImage): Promise<Result<unknown>> {
  if (!('bytes' in image)) return { ok: true, value: null };
  return host.call('attachment.add', { base64: await base64Of(image.bytes) });
}

async function chosen(stored: ChosenImage['stored'], image: ViewImage): Promise<ChosenImage> {
  return { stored, image, picture: samplerOf(await reducedPixels(image, PICTURE_SIDE), stored) };
}

async function attemptReading<T>(read: () => Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await read() };
  } catch (error) {
    if (error instanceof Halt) return { ok: false, failure: error.failure };
    return { ok: false, failure: { kind: 'failed', message: `The image could not be read. ${error}` } };
  }
}

async function hashOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A reader encodes tens of megabytes without holding up the page. */
function base64Of(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes]));
  });
}
