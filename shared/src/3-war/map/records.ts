import { z } from 'zod';
import { gridSchema, isOnGrid } from '../../1-core/hexes/grid';
import { type Hex, hexField, hexIn, hexName } from '../../1-core/hexes/hex';
import { attachmentField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { War } from '../campaign/war';
import { mapRulesSchema } from './map-rules';

/** Where the grid lies on an image: the pixel of the plane's origin, and the pixels in one of its units each way. */
export const fitSchema = z.object({
  x: z.number(),
  y: z.number(),
  scaleX: z.number().positive(),
  scaleY: z.number().positive(),
});
export type Fit = z.infer<typeof fitSchema>;

export const mapImageSchema = z.object({
  attachment: attachmentField,
  type: z.enum(['image/png', 'image/jpeg', 'image/webp']),
  width: whole(1, 100_000),
  height: whole(1, 100_000),
  fit: fitSchema,
});
export type MapImage = z.infer<typeof mapImageSchema>;

const MILES_LIMITS = 'Enter the miles across a hex, from 0.1 to 1,000';

/** A campaign has one map, or none. */
export const mapSchema = z.object({
  id: idOf('map'),
  grid: gridSchema,
  milesPerHex: z.number(MILES_LIMITS).min(0.1, MILES_LIMITS).max(1000, MILES_LIMITS),
  image: mapImageSchema.nullable(),
});
export type WarMap = z.infer<typeof mapSchema>;

export const CHUNK_SIDE = 16;

/** One character for each hex of a chunk, row by row. Blank hexes at the end are left off. */
const layerField = z.string().max(CHUNK_SIDE ** 2);

/** A square of the map, so that a brush stroke stores only the squares and layers that it touched. See `chunks.ts`. */
export const chunkSchema = z.object({
  id: idOf('chunk'),
  corner: hexField,
  terrain: layerField,
  painted: layerField,
  rivers: layerField,
  roads: layerField,
  claims: z.array(z.object({ polity: idOf('polity'), hexes: layerField })),
});
export type Chunk = z.infer<typeof chunkSchema>;

export const mapRecords = { present: { map: mapSchema, chunk: chunkSchema, mapRules: mapRulesSchema }, history: {} };

declare module '../campaign/records' {
  interface Features {
    map: typeof mapRecords;
  }
}

export function mapOf(war: War): WarMap | undefined {
  return war.all('map')[0];
}

export function requireMap(war: War): WarMap {
  return mapOf(war) ?? refuse('This campaign has no map');
}

export function requireOnMap(war: War, hexes: readonly Hex[], field?: string): void {
  const { grid } = requireMap(war);
  const stray = hexes.find((hex) => !isOnGrid(grid, hex));
  const last = hexName(hexIn(grid.columns, grid.rows));
  if (stray) refuse(`Hex ${hexName(stray)} is off the map, which runs from 0101 to ${last}`, field);
}
