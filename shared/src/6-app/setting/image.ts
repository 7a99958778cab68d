import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import type { Grid } from '../../1-core/hexes/grid';
import { extentOf } from '../../1-core/hexes/plane';
import { checkImage } from '../../1-core/images/image-file';
import { refuse } from '../../1-core/values/result';
import { fitSchema, type MapImage } from '../../3-war/map/records';
import { flag, object } from '../../5-papers/json/fields';
import { blaming } from './setup';

/** Keeps bytes for the new campaign's file, and gives the name that they will have there. */
export type Attach = (bytes: Uint8Array) => string;

const DATA_URL_START = /^data:[^,]*,/;

export const imageField = object({
  fit: object(fitSchema.shape).optional(),
  /** The header's width and height change places, as in a photograph that asks to be turned. */
  turned: flag.optional(),
  data: z.string({ error: 'Give the image’s file in base64, in quotes' }),
});

/** Without a `fit`, the grid is stretched over the whole image. */
export function attachImage({ data, fit, turned }: z.output<typeof imageField>, grid: Grid, attach: Attach): MapImage {
  const bytes = bytesOf(data);
  const { type, ...stored } = blaming('map.image', () => checkImage('The image', bytes));
  const [width, height] = turned ? [stored.height, stored.width] : [stored.width, stored.height];
  const extent = extentOf(grid);
  const stretched = { x: 0, y: 0, scaleX: width / extent.x, scaleY: height / extent.y };
  return { attachment: attach(bytes), type: `image/${type}`, width, height, fit: fit ?? stretched };
}

export function writeImage({ type, fit, width }: MapImage, bytes: Uint8Array): z.input<typeof imageField> {
  const turned = checkImage('The map’s image', bytes).width !== width;
  return { fit, turned: turned || undefined, data: `data:${type};base64,${toBase64(bytes)}` };
}

function bytesOf(data: string): Uint8Array {
  try {
    return fromBase64(data.replace(DATA_URL_START, '').replace(/\s/g, ''));
  } catch {
    return refuse('Give the image’s file itself in base64, and not its name', 'map.image.data');
  }
}
