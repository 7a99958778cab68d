/// <reference lib="es2024.arraybuffer" />
import { checkImage } from '@warledger/shared/1-core/images/image-file';

/** The image may have come inside someone else's campaign, so its size is checked again first. */
export async function decodeImage(file: Blob): Promise<ImageBitmap> {
  const buffer = await file.arrayBuffer();
  checkImage('The map’s image', new Uint8Array(buffer));
  // Frees the copy now, since decoding is when memory is scarcest.
  buffer.transfer(0);
  return createImageBitmap(file);
}
