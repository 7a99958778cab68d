import { cellOf } from '@warledger/shared/1-core/hexes/grid';
import { eraseUnexplored, type Stencil } from '@warledger/shared/5-papers/map/explored-pixels';
import { UNKNOWN } from '@warledger/shared/5-papers/map/map-view';
import { type Box, boxOfGrid, grown, hexesIn, holds, newPen, sizeOf } from '../geometry';
import { answerJobs } from '../worker-queue';
import { decodeImage } from './decode';
import { type ImagePiece, PIECE_SIDE, type Pyramid } from './pieces';

/** One worker serves one image, under one fit of one grid. */
export interface EraseOrder extends Stencil {
  file: Blob;
  width: number;
  height: number;
}

/** It keeps what has been erased clear. */
const ENCODING = { type: 'image/webp', quality: 0.9 };
/** The decoded image is large, and is let go unless more is explored this soon. */
const KEPT_MS = 4000;

/** By level and corner, each with what it was made from. Only those whose makings have changed are made again. */
const made = new Map<string, { makings: string; piece: ImagePiece }>();
/** The display remembers pieces by key for longer than this worker may live. */
let serial = Date.now();
let decoded: ImageBitmap | undefined;
let release: ReturnType<typeof setTimeout> | undefined;

// Pixels are erased before any scaling or compression, either of which would bleed them into their neighbours.
answerJobs(async (order: EraseOrder): Promise<Pyramid> => {
  clearTimeout(release);
  const { width, height } = order;
  const top = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / PIECE_SIDE)));
  const levels = Array.from({ length: top + 1 }, (): ImagePiece[] => []);

  /** Null where nothing is explored. */
  const pieceAt = async (level: number, x: number, y: number): Promise<ImagePiece | null> => {
    const side = PIECE_SIDE * 2 ** level;
    const box = { left: x, top: y, right: Math.min(width, x + side), bottom: Math.min(height, y + side) };
    const quarters: ImagePiece[] = [];
    for (let down = y; level > 0 && down < box.bottom; down += side / 2) {
      for (let across = x; across < box.right; across += side / 2) {
        const quarter = await pieceAt(level - 1, across, down);
        if (quarter) quarters.push(quarter);
      }
    }
    const makings = String(level > 0 ? quarters.map(({ key }) => key) : hexesUnder(order, box).explored);
    if (!makings) return null;
    const place = `${level} ${x} ${y}`;
    let kept = made.get(place);
    if (kept?.makings !== makings) {
      const canvas = await (level > 0 ? joined(order, quarters, box, 2 ** level) : erased(order, box));
      const part = { left: x / width, top: y / height, right: box.right / width, bottom: box.bottom / height };
      kept = { makings, piece: { key: `explored ${serial++}`, file: await canvas.convertToBlob(ENCODING), part } };
      canvas.width = 0;
      made.set(place, kept);
    }
    levels[level]?.push(kept.piece);
    return kept.piece;
  };
  await pieceAt(top, 0, 0);
  release = setTimeout(() => {
    decoded?.close();
    decoded = undefined;
  }, KEPT_MS);
  return { width, height, levels };
});

/** `isAll` if no pixel of the box has to be erased. */
function hexesUnder({ grid, terrain, fit }: Stencil, pixels: Box): { explored: number[]; isAll: boolean } {
  const [start, end] = [
    { x: (pixels.left - fit.x) / fit.scaleX, y: (pixels.top - fit.y) / fit.scaleY },
    { x: (pixels.right - fit.x) / fit.scaleX, y: (pixels.bottom - fit.y) / fit.scaleY },
  ];
  const hexes = Array.from(
    hexesIn(grid, grown({ left: start.x, top: start.y, right: end.x, bottom: end.y }, 1)),
    ([hex]) => hex,
  );
  const explored = hexes.filter((hex) => terrain[cellOf(grid, hex)] !== UNKNOWN);
  const inland = grown(boxOfGrid(grid), -1);
  return { explored, isAll: explored.length === hexes.length && holds(inland, start) && holds(inland, end) };
}

async function erased(order: EraseOrder, box: Box): Promise<OffscreenCanvas> {
  decoded ??= await decodeImage(order.file);
  const [width, height] = sizeOf(box);
  const pen = newPen(width, height);
  pen.fillStyle = '#ffffff';
  pen.fillRect(0, 0, width, height);
  pen.drawImage(decoded, box.left, box.top, width, height, 0, 0, width, height);
  if (hexesUnder(order, box).isAll) return pen.canvas;
  const pixels = pen.getImageData(0, 0, width, height);
  eraseUnexplored({ data: pixels.data, left: box.left, top: box.top, width }, order);
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}

async function joined(
  { width, height }: EraseOrder,
  quarters: ImagePiece[],
  box: Box,
  shrink: number,
): Promise<OffscreenCanvas> {
  const [across, down] = sizeOf(box);
  const pen = newPen(across / shrink, down / shrink);
  for (const { file, part } of quarters) {
    const bitmap = await createImageBitmap(file);
    const [x, y] = [
      Math.round((part.left * width - box.left) / shrink),
      Math.round((part.top * height - box.top) / shrink),
    ];
    pen.drawImage(bitmap, x, y, Math.ceil(bitmap.width / 2), Math.ceil(bitmap.height / 2));
    bitmap.close();
  }
  return pen.canvas;
}
