import { cellOf, hexOfCell, neighbours } from '../../../1-core/hexes/grid';
import type { Hex } from '../../../1-core/hexes/hex';
import { centreOf, type Point } from '../../../1-core/hexes/plane';
import { type Ground, terrainAt } from '../../map/ground';
import type { Fit } from '../../map/records';
import { TERRAIN_CODE, TERRAINS, type Terrain } from '../../map/terrain';
import { setTerrain } from '../ink';
import { paletteIndexOf, paletteOf } from './palette';
import { type ColourAt, toImage } from './picture';

/** The hexes that would change, by the terrain that each would take. */
export type TerrainProposal = { terrain: Terrain; hexes: Hex[] }[];

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SAMPLES = 48;
/** A hex's sides are 0.87 from its centre, so this keeps clear of grid lines, even if the fit is a little out. */
const SAMPLED_RADIUS = 0.68;
const SAMPLE_POINTS = Array.from({ length: SAMPLES }, (_, index): Point => {
  const reach = SAMPLED_RADIUS * Math.sqrt((index + 0.5) / SAMPLES);
  return { x: reach * Math.cos(index * GOLDEN_ANGLE), y: reach * Math.sin(index * GOLDEN_ANGLE) };
});

/** What each neighbour of a terrain adds to its score. It decides only close calls, as under a label. */
const NEIGHBOURLY = 0.04;

/** How many hexes of each terrain the GM has painted by hand, for those that have any. */
export function examplesIn({ terrain, painted }: Ground): Map<Terrain, number> {
  const counts = TERRAINS.map(() => 0);
  for (const [cell, code] of terrain.entries()) counts[code] = (counts[code] ?? 0) + (painted[cell] ?? 0);
  return new Map(TERRAINS.flatMap(({ id }, code) => (counts[code] ? [[id, counts[code]]] : [])));
}

/** Gives each hex that was not painted by hand the terrain of those painted hexes whose colours are most like its own. */
export function proposeTerrain(ground: Ground, fit: Fit, picture: ColourAt): TerrainProposal {
  const hexes = Array.from(ground.terrain.keys(), (cell) => hexOfCell(ground.grid, cell));
  const shades = hexes.map((hex) => shadesAround(centreOf(ground.grid, hex), fit, picture));
  const kinds = [...examplesIn(ground).keys()];
  const palettes = kinds.map((kind) =>
    paletteOf(shades.filter((_, cell) => ground.painted[cell] && ground.terrain[cell] === TERRAIN_CODE[kind]).flat()),
  );
  const scores = shades.map((seen) =>
    palettes.map((palette) => seen.reduce((sum, shade) => sum + (palette[shade] ?? 0), 0) / SAMPLES),
  );

  const choose = (hex: Hex, bonus: (kind: Terrain) => number): Terrain => {
    const cell = cellOf(ground.grid, hex);
    let best = { kind: terrainAt(ground, hex), score: -Infinity };
    if (shades[cell]?.length === 0) return best.kind;
    for (const [index, kind] of kinds.entries()) {
      const score = (scores[cell]?.[index] ?? 0) + bonus(kind);
      if (score > best.score && mayPropose(ground, hex, kind)) best = { kind, score };
    }
    return best.kind;
  };
  const byColour = hexes.map((hex) => choose(hex, () => 0));
  const chosen = hexes.map((hex) => {
    const beside = neighbours(ground.grid, hex).map((next) => byColour[cellOf(ground.grid, next)]);
    return choose(hex, (kind) => NEIGHBOURLY * beside.filter((each) => each === kind).length);
  });
  return kinds
    .map((terrain) => ({
      terrain,
      hexes: hexes.filter((hex, cell) => chosen[cell] === terrain && terrainAt(ground, hex) !== terrain),
    }))
    .filter((change) => change.hexes.length > 0);
}

/** Proposed hexes are not marked as painted, so a later proposal may improve on them. */
export function applyProposal(ground: Ground, proposal: TerrainProposal): void {
  for (const { terrain, hexes } of proposal) {
    for (const hex of hexes) if (mayPropose(ground, hex, terrain)) setTerrain(ground, hex, terrain);
  }
}

/** The GM's own work stands, and that includes the roads and rivers that water would drown. */
function mayPropose({ grid, painted, roads, rivers }: Ground, hex: Hex, terrain: Terrain): boolean {
  const cell = cellOf(grid, hex);
  return !painted[cell] && !(terrain === 'water' && (roads[cell] || rivers[cell]));
}

function shadesAround(centre: Point, fit: Fit, picture: ColourAt): number[] {
  const shades: number[] = [];
  for (const { x, y } of SAMPLE_POINTS) {
    const colour = picture(toImage(fit, { x: centre.x + x, y: centre.y + y }));
    if (colour) shades.push(paletteIndexOf(colour));
  }
  return shades;
}
