import type { ViewImage } from '@warledger/shared/5-papers/map/map-view';
import { newPen, sizeOf } from '../geometry';
import { piecesAt } from './pieces';
import { pyramidOf } from './pyramid';

/** A copy of the image that is no larger than this, for reading its colours. */
export async function reducedPixels(image: ViewImage, longestSide: number): Promise<ImageData> {
  const pyramid = await pyramidOf(image);
  const scale = Math.min(1, longestSide / Math.max(pyramid.width, pyramid.height));
  const pen = newPen(pyramid.width * scale, pyramid.height * scale);
  const { width, height } = pen.canvas;
  for (const { file, at } of piecesAt(pyramid, { left: 0, top: 0, right: width, bottom: height })) {
    const bitmap = await createImageBitmap(file);
    pen.drawImage(bitmap, at.left, at.top, ...sizeOf(at));
    bitmap.close();
  }
  return pen.getImageData(0, 0, width, height);
}
