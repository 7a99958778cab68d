import { checkImageHeader } from '@warledger/shared/1-core/images/image-file';

/** The image may have come inside someone else's campaign, so its size is checked again first. */
export async function decodeImage(file: Blob): Promise<ImageBitmap> {
  await checkImageHeader('The map’s image', file.stream());
  return createImageBitmap(file);
}
