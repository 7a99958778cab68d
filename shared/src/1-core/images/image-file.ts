import { imageDimensionsFromData, imageDimensionsFromStream } from 'image-dimensions';
import { plain } from '../text/format';
import { refuse } from '../values/result';
import { type ImageType, IS_WHOLE } from './wholeness';

const MEGA = 1_000_000;

/** A decoded pixel takes four bytes, so the count of pixels is limited as well as each side. */
const IMAGE_LIMITS = { bytes: 50 * MEGA, side: 16_000, pixels: 150 * MEGA };

export const IMAGES_ACCEPTED = `PNG, JPEG or WebP, up to ${IMAGE_LIMITS.bytes / MEGA} MB, ${plain(IMAGE_LIMITS.side)} px a side and ${IMAGE_LIMITS.pixels / MEGA} megapixels`;

/** As stored. A photograph may ask to be turned, which swaps its width and height. */
interface ImageHeader {
  type: ImageType;
  width: number;
  height: number;
}

/** For before a file is read at all. */
export function checkImageSize(name: string, bytes: number): void {
  if (bytes === 0) refuse(`${name} is empty.`);
  if (bytes <= IMAGE_LIMITS.bytes) return;
  const megabytes = Math.ceil((bytes / MEGA) * 10) / 10;
  refuse(`${name} is ${plain(megabytes)} MB, and an image can be ${IMAGE_LIMITS.bytes / MEGA} MB at most.`);
}

/** Goes by the file's contents, whatever its name ends in, and decodes no pixel. */
export function checkImage(name: string, bytes: Uint8Array): ImageHeader {
  checkImageSize(name, bytes.length);
  const { type, width, height } = checkedHeader(name, imageDimensionsFromData(bytes));
  if (width * height === 0 || !IS_WHOLE[type](bytes)) refuseDamaged(name);
  return { type, width, height };
}

/** Checks only its kind and size, and reads no more of it than that takes. */
export async function checkImageHeader(
  name: string,
  stream: Parameters<typeof imageDimensionsFromStream>[0],
): Promise<void> {
  checkedHeader(name, await imageDimensionsFromStream(stream));
}

function checkedHeader(name: string, header: ReturnType<typeof imageDimensionsFromData>): ImageHeader {
  const { type, width, height } =
    header ?? refuse(`${name} is not a PNG, JPEG or WebP image, or its beginning is damaged.`);
  if (!isAccepted(type)) refuse(`${name} is in the ${type.toUpperCase()} format. Save it as a PNG, JPEG or WebP.`);
  const size = `${name} is ${plain(width)} × ${plain(height)} px`;
  if (Math.max(width, height) > IMAGE_LIMITS.side) {
    refuse(`${size}, and an image can be ${plain(IMAGE_LIMITS.side)} px a side at most.`);
  }
  if (width * height > IMAGE_LIMITS.pixels) {
    refuse(`${size}, and an image can be ${IMAGE_LIMITS.pixels / MEGA} megapixels at most.`);
  }
  return { type, width, height };
}

export function refuseDamaged(name: string): never {
  return refuse(`${name} is damaged or cut short. Save or download it again.`);
}

function isAccepted(type: string): type is ImageType {
  return Object.hasOwn(IS_WHOLE, type);
}
