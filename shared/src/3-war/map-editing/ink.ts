import { z } from 'zod';
import { cellOf, neighbours } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import { idOf } from '../../1-core/values/ids';
import { type Ground, holderAt, setHolder, setRoad, terrainAt } from '../map/ground';
import { TERRAIN_CODE, TERRAINS, type Terrain } from '../map/terrain';

export const terrainField = z.enum(TERRAINS.map(({ id }) => id));

/** What a stroke lays down. Null and false rub out. */
export const inkSchema = z.discriminatedUnion('layer', [
  z.object({ layer: z.literal('terrain'), terrain: terrainField.nullable() }),
  z.object({ layer: z.literal('road'), laid: z.boolean() }),
  z.object({ layer: z.literal('river'), laid: z.boolean() }),
  z.object({ layer: z.literal('border'), polity: idOf('polity').nullable() }),
]);
export type Ink = z.infer<typeof inkSchema>;

/** A road joins each hex to the next, if they are neighbours. Roads and rivers leave water alone. */
export function paint(ground: Ground, ink: Ink, hexes: readonly Hex[]): void {
  const isLand = (hex: Hex): boolean => terrainAt(ground, hex) !== 'water';
  for (const [index, hex] of hexes.entries()) {
    const cell = cellOf(ground.grid, hex);
    const previous = hexes[index - 1];
    switch (ink.layer) {
      case 'terrain':
        setTerrain(ground, hex, ink.terrain ?? 'plains');
        ground.painted[cell] = Number(ink.terrain !== null);
        break;
      case 'road':
        if (!ink.laid) takeUpRoads(ground, hex);
        else if (previous && isLand(previous) && isLand(hex)) setRoad(ground, previous, hex, true);
        break;
      case 'river':
        ground.rivers[cell] = Number(ink.laid && isLand(hex));
        break;
      case 'border':
        setHolder(ground, hex, ink.polity);
    }
  }
}

/** Water drowns the hex's roads and its river. */
export function setTerrain(ground: Ground, hex: Hex, terrain: Terrain): void {
  const cell = cellOf(ground.grid, hex);
  ground.terrain[cell] = TERRAIN_CODE[terrain];
  if (terrain !== 'water') return;
  ground.rivers[cell] = 0;
  takeUpRoads(ground, hex);
}

/**
 * What a fill covers: the joined hexes that have what `start` has in that layer. A border stops at the shore too, and
 * a road or a river is followed along its length.
 */
export function regionAt(ground: Ground, layer: Ink['layer'], start: Hex): Hex[] {
  const { grid, rivers, roads } = ground;
  const kindOf = (hex: Hex): unknown => {
    if (layer === 'terrain') return terrainAt(ground, hex);
    if (layer === 'border') return `${holderAt(ground, hex)} ${terrainAt(ground, hex) === 'water'}`;
    return Boolean((layer === 'river' ? rivers : roads)[cellOf(grid, hex)]);
  };
  const kind = kindOf(start);
  const region = new Set([start]);
  for (const hex of region) {
    for (const next of neighbours(grid, hex)) if (!region.has(next) && kindOf(next) === kind) region.add(next);
  }
  return [...region];
}

function takeUpRoads(ground: Ground, hex: Hex): void {
  if (!ground.roads[cellOf(ground.grid, hex)]) return;
  for (const next of neighbours(ground.grid, hex)) setRoad(ground, hex, next, false);
}
