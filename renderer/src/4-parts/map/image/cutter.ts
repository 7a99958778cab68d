import { newPen } from '../geometry';
import { answerJobs } from '../worker-queue';
import { decodeImage } from './decode';
import { type ImagePiece, PIECE_SIDE, type Pyramid } from './pieces';

export interface CutOrder {
  key: string;
  file: Blob;
}

const QUALITY = 0.9;

answerJobs(async ({ key, file }: CutOrder): Promise<Pyramid> => {
  const image = await decodeImage(file);
  const { width, height } = image;
  const top = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / PIECE_SIDE)));
  const levels = Array.from({ length: top + 1 }, (): ImagePiece[] => []);

  /** Each piece is made from the four below it, so only a few are ever held at once. */
  const cut = async (level: number, x: number, y: number): Promise<OffscreenCanvas> => {
    const side = PIECE_SIDE * 2 ** level;
    const [across, down] = [Math.min(side, width - x), Math.min(side, height - y)];
    const pen = newPen(across / 2 ** level, down / 2 ** level);
    pen.fillStyle = '#ffffff';
    pen.fillRect(0, 0, PIECE_SIDE, PIECE_SIDE);
    if (level === 0) pen.drawImage(image, x, y, across, down, 0, 0, across, down);
    for (let dy = 0; level > 0 && dy < down; dy += side / 2) {
      for (let dx = 0; dx < across; dx += side / 2) {
        const quarter = await cut(level - 1, x + dx, y + dy);
        pen.drawImage(
          quarter,
          dx / 2 ** level,
          dy / 2 ** level,
          Math.ceil(quarter.width / 2),
          Math.ceil(quarter.height / 2),
        );
        // Its memory would otherwise wait for the collector.
        quarter.width = 0;
      }
    }
    levels[level]?.push({
      key: `${key} ${level} ${x} ${y}`,
      file: await pen.canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY }),
      part: { left: x / width, top: y / height, right: (x + across) / width, bottom: (y + down) / height },
    });
    return pen.canvas;
  };
  await cut(top, 0, 0);
  image.close();
  return { width, height, levels };
});
