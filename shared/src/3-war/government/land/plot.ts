import { z } from 'zod';
import { cellOf, isOnGrid, neighbours } from '../../../1-core/hexes/grid';
import type { Hex } from '../../../1-core/hexes/hex';
import { hexName } from '../../../1-core/hexes/hex';
import { refuse } from '../../../1-core/values/result';
import { derived } from '../../campaign/derived';
import type { Draft } from '../../campaign/draft';
import type { War } from '../../campaign/war';
import { editGround, requireGround } from '../../map/chunks';
import { type Ground, setRoad, terrainAt } from '../../map/ground';
import { cellsOf } from '../../rule-tables/table';
import type { Site } from '../records';
import { IMPROVEMENTS } from '../tables';
import { FEATURES, IMPROVEMENT_IDS, type Improvement, LAND_TERRAINS, type LandCount } from './counts';

/** A hex as the rules of land see it. A map gives it, and without one the GM describes it. */
export const plotSchema = z.object({
  terrain: z.enum(LAND_TERRAINS).default('plains'),
  river: z.boolean().default(false),
  coast: z.boolean().default(false),
  improvements: z.array(z.enum(IMPROVEMENT_IDS)).max(20).default([]),
  features: z.array(z.enum(FEATURES)).max(20).default([]),
});
export type Plot = z.output<typeof plotSchema>;

const sitesByHex = derived(
  (war) => [war.all('site')],
  (war) => new Map(war.all('site').map((site) => [site.hex, site])),
);

export function siteAt(war: War, hex: Hex): Site | undefined {
  return sitesByHex(war).get(hex);
}

export function plotAt(war: War, hex: Hex, ground: Ground = requireGround(war)): Plot {
  const { improvements: listed = [], features = [] } = siteAt(war, hex) ?? {};
  const cell = cellOf(ground.grid, hex);
  const paved = Boolean(ground.roads[cell]) || listed.includes('road');
  const way: Improvement[] = paved ? [listed.includes('highway') ? 'highway' : 'road'] : [];
  return {
    terrain: features.includes('cavern') ? 'cavern' : terrainAt(ground, hex),
    river: Boolean(ground.rivers[cell]),
    coast: neighbours(ground.grid, hex).some((next) => terrainAt(ground, next) === 'water'),
    improvements: [...listed.filter((each) => !isWay(each)), ...way],
    features,
  };
}

function isWay(improvement: Improvement): boolean {
  return improvement === 'road' || improvement === 'highway';
}

export function hasRoad({ improvements }: Pick<Plot, 'improvements'>): boolean {
  return improvements.some(isWay);
}

/** What one hex adds to the counts. An Aqueduct is counted only once it is finished, so not here. */
export function countsOf(plot: Plot): Partial<Record<LandCount, number>> {
  const { river, improvements, features } = plot;
  const counted: LandCount[] = ['claimed', ...improvements.filter((each) => each !== 'aqueduct')];
  if (river) counted.push('rivers');
  if (features.includes('lair')) counted.push('lair');
  if (features.includes('landmark')) counted.push('landmark', ...(hasRoad(plot) ? (['landmarkRoad'] as const) : []));
  if (features.includes('resource'))
    counted.push('resource', ...improvements.flatMap((each) => ON_RESOURCE[each] ?? []));
  return Object.fromEntries(counted.map((count) => [count, 1]));
}

export const ON_RESOURCE: Partial<Record<Improvement, LandCount>> = {
  mine: 'resourceMine',
  quarry: 'resourceQuarry',
  sawmill: 'resourceSawmill',
  farm: 'resourceFarm',
  fishery: 'resourceFishery',
};

/** The Defense that a hex's Fort or Watchtower gives. A Lair beneath it adds 1. */
export function siteDefense(war: War, hex: Hex): number {
  const { improvements = [], features = [] } = siteAt(war, hex) ?? {};
  const defense = improvements.reduce((sum, each) => sum + cellsOf(war, IMPROVEMENTS, each).defense, 0);
  return defense > 0 && features.includes('lair') ? defense + 1 : defense;
}

/** A new Road joins those of the hexes around it, in the layer that marches read. */
export function storePlot(
  war: Draft,
  hex: Hex,
  { improvements, features }: Pick<Plot, 'improvements' | 'features'>,
): void {
  const paved = hasRoad({ improvements });
  const around = neighbours(requireGround(war).grid, hex)
    .map((next) => ({ hex: next, ...plotAt(war, next) }))
    .filter(hasRoad);
  if (paved !== hasRoad(plotAt(war, hex))) {
    editGround(war, (ground) => {
      for (const next of around) setRoad(ground, hex, next.hex, paved);
    });
    for (const next of around) storeSite(war, next);
  }
  storeSite(war, { hex, improvements, features });
}

function storeSite(war: Draft, { hex, improvements: standing, features }: Omit<Site, 'id'>): void {
  const ground = requireGround(war);
  const lone = hasRoad({ improvements: standing }) && !ground.roads[cellOf(ground.grid, hex)];
  const improvements = IMPROVEMENT_IDS.filter((each) => (each === 'road' ? lone : standing.includes(each)));
  const site = siteAt(war, hex);
  if (improvements.length + features.length > 0)
    war.put({ id: site?.id ?? war.newId('site'), hex, improvements, features: [...new Set(features)] });
  else if (site) war.remove(site.id);
}

export function mappedPlot(war: War, hex: Hex, field = 'hex'): Plot {
  if (!isOnGrid(requireGround(war).grid, hex)) refuse(`Hex ${hexName(hex)} is off the map`, field);
  return plotAt(war, hex);
}

export function repeated(plot: Plot, count: number): ReturnType<typeof countsOf> {
  return Object.fromEntries(Object.keys(countsOf(plot)).map((key) => [key, count]));
}
