import type { ViewImage } from '@warledger/shared/5-papers/map/map-view';
import { type Box, boxOfImage, clamp, overlaps, type Pen, scaled, sizeOf } from '../geometry';

export const PIECE_SIDE = 512;

/** A square of an image, kept compressed. */
export interface ImagePiece {
  key: string;
  file: Blob;
  /** The part of the image that it shows, in shares of the width and the height. */
  part: Box;
}

/** An image in pieces: first at full size, and then at each half of that, down to a single piece. */
export interface Pyramid {
  width: number;
  height: number;
  levels: ImagePiece[][];
}

export interface PlacedPiece extends ImagePiece {
  /** Whole pixels, so that no seam shows between pieces. */
  at: Box;
}

export function keyOf(image: ViewImage): string {
  return 'attachment' in image ? image.attachment : image.key;
}

/** The coarsest pieces that are sharp in some pixels of a canvas, with `scale` of them to a unit of the plane. */
export function piecesUnder(pyramid: Pyramid, image: ViewImage, pixels: Box, scale: number): PlacedPiece[] {
  return piecesAt(pyramid, scaled(boxOfImage(image), scale)).filter(({ at }) => overlaps(at, pixels));
}

/** The pieces with which to draw the whole image in a box. */
export function piecesAt({ levels, width }: Pyramid, whole: Box): PlacedPiece[] {
  const [across, down] = sizeOf(whole);
  const level = clamp(Math.floor(Math.log2(width / across)), 0, levels.length - 1);
  const x = (share: number): number => Math.round(whole.left + share * across);
  const y = (share: number): number => Math.round(whole.top + share * down);
  return (levels[level] ?? []).map((piece) => {
    const { left, top, right, bottom } = piece.part;
    return { ...piece, at: { left: x(left), top: y(top), right: x(right), bottom: y(bottom) } };
  });
}

/** Each takes a megabyte. The latest used comes last. */
const decoded = new Map<string, ImageBitmap>();
const MOST_DECODED = 12;

export async function drawPieces(pen: Pen, pieces: PlacedPiece[]): Promise<void> {
  for (const { key, file, at } of pieces) {
    const bitmap = decoded.get(key) ?? (await createImageBitmap(file));
    decoded.delete(key);
    decoded.set(key, bitmap);
    pen.drawImage(bitmap, at.left, at.top, ...sizeOf(at));
    for (const [oldest, unused] of [...decoded].slice(0, -MOST_DECODED)) {
      unused.close();
      decoded.delete(oldest);
    }
  }
}
