import { z } from 'zod';
import { whole } from '../../../1-core/values/fields';
import { rowIds } from '../../rule-tables/table';
import { byKey } from '../scores';
import { IMPROVEMENTS, SPECIAL_TERRAIN, TERRAIN_COSTS } from '../tables';

export const IMPROVEMENT_IDS = rowIds(IMPROVEMENTS);
export type Improvement = (typeof IMPROVEMENT_IDS)[number];

export const SPECIAL_IDS = rowIds(SPECIAL_TERRAIN);

export const LAND_TERRAINS = rowIds(TERRAIN_COSTS);
export type LandTerrain = (typeof LAND_TERRAINS)[number];

/** Special terrain that the GM puts in a hex. Rivers are the map's own, and a Free City is a place that nobody holds. */
export const FEATURES = ['bridge', 'building', 'cavern', 'lair', 'landmark', 'resource', 'ruin'] as const;
export type Feature = (typeof FEATURES)[number];
export const FEATURE_NAMES: Record<Feature, string> = {
  bridge: 'Bridge',
  building: 'Building',
  cavern: 'Cavern',
  lair: 'Lair',
  landmark: 'Landmark',
  resource: 'Resource',
  ruin: 'Ruin',
};

/** `road` leaves out Highways, and `aqueduct` counts finished Aqueducts rather than their hexes. */
export const LAND_COUNTS = [
  'claimed',
  'rivers',
  ...IMPROVEMENT_IDS,
  ...SPECIAL_IDS,
  'stockyardFarm',
  'foundryMine',
] as const;
export type LandCount = (typeof LAND_COUNTS)[number];
export type LandCounts = Record<LandCount, number>;

export const LAND_COUNT_NAMES: Record<LandCount, string> = {
  claimed: 'Claimed',
  rivers: 'Rivers',
  ...byKey(IMPROVEMENT_IDS, (id) => IMPROVEMENTS.rows[id].name),
  ...byKey(SPECIAL_IDS, (id) => SPECIAL_TERRAIN.rows[id].name),
  stockyardFarm: 'Farm by a Stockyard',
  foundryMine: 'Mine joined to a Foundry',
};

export const landCountsSchema = z.partialRecord(z.enum(LAND_COUNTS), whole(0, 999_999));

export function everyCount(some: Partial<LandCounts>): LandCounts {
  return byKey(LAND_COUNTS, (count) => some[count] ?? 0);
}

/** As they are stored: without the zeros. None goes below 0. */
export function addCounts(
  counts: Partial<LandCounts>,
  more: Partial<LandCounts>,
  sign: 1 | -1 = 1,
): Partial<LandCounts> {
  const sums = LAND_COUNTS.map((count) => [count, (counts[count] ?? 0) + sign * (more[count] ?? 0)] as const);
  return Object.fromEntries(sums.filter(([, sum]) => sum > 0));
}
