import { distance, type Grid, hexOfCell, neighbours } from '../../../1-core/hexes/grid';
import type { Hex } from '../../../1-core/hexes/hex';
import type { Id } from '../../../1-core/values/ids';
import type { War } from '../../campaign/war';
import { groundOf } from '../../map/chunks';
import { type Ground, holderAt } from '../../map/ground';
import { hexOfSpot } from '../../realm/spots';
import { areHostile, unitsBySpot } from '../../realm/whereabouts';
import { derivedFor } from '../derived-for';
import type { Government } from '../records';
import { type Holdings, holdingsOf, holdingsSources, sumOver } from '../settlements/holdings';
import { everyCount, type LandCount, type LandCounts } from './counts';
import { countsOf, hasRoad, type Plot, plotAt } from './plot';

export interface Territory {
  /** Its hexes on the map. With none, its land is the typed counts. */
  hexes: readonly Hex[];
  counts: LandCounts;
  /** Where a hostile unit stands. Such a hex still counts in Size, but gives nothing. */
  occupied: readonly Hex[];
  /** The counts without those hexes. */
  working: LandCounts;
}

const claims = derivedFor<Hex[]>((war) => [war.all('chunk'), groundOf(war)]);
const pins = derivedFor<PinnedTown[]>(holdingsSources);
const territories = derivedFor<Territory>((war) => [war.all('site'), groundOf(war)]);

export function claimsOf(war: War, polity: Id<'polity'>): readonly Hex[] {
  const ground = groundOf(war);
  return claims(war, polity, () => {
    const code = ground ? ground.polities.indexOf(polity) + 1 : 0;
    const hexes: Hex[] = [];
    if (!ground || code === 0) return hexes;
    const { holders, grid } = ground;
    for (let cell = holders.indexOf(code); cell >= 0; cell = holders.indexOf(code, cell + 1))
      hexes.push(hexOfCell(grid, cell));
    return hexes;
  });
}

export function territoryOf(war: War, { polity, land }: Government): Territory {
  const ground = groundOf(war);
  const hexes = claimsOf(war, polity);
  if (!ground || hexes.length === 0) {
    const counts = everyCount(land);
    return { hexes, counts, occupied: [], working: counts };
  }
  const occupied = occupiedHexes(war, polity, ground);
  const pinned = pins(war, polity, () => pinnedTowns(holdingsOf(war, polity)));
  return territories(war, JSON.stringify([polity, occupied, pinned]), () => {
    const plots = new Map(hexes.map((hex) => [hex, plotAt(war, hex, ground)]));
    const counts = tally(ground.grid, plots, pinned);
    for (const hex of occupied) plots.delete(hex);
    return { hexes, counts, occupied, working: occupied.length > 0 ? tally(ground.grid, plots, pinned) : counts };
  });
}

function occupiedHexes(war: War, polity: Id<'polity'>, ground: Ground): Hex[] {
  return [...unitsBySpot(war)].flatMap(([spot, units]) => {
    const hex = hexOfSpot(war, spot);
    const held = hex !== null && holderAt(ground, hex) === polity;
    return held && units.some((unit) => areHostile(war, polity, unit.polity)) ? hex : [];
  });
}

/** All that the land needs to know of a settlement, so that most changes to one leave the counts as they are. */
interface PinnedTown {
  hex: Hex;
  hasStockyard: boolean;
  foundries: number;
}

function pinnedTowns({ towns }: Holdings): PinnedTown[] {
  return towns.flatMap(({ place: { hex }, working, besieged }) => {
    const count = (effect: 'farmBonus' | 'mineBonus'): number =>
      besieged ? 0 : sumOver(working, ({ effects }) => effects[effect] > 0);
    return hex === undefined ? [] : { hex, hasStockyard: count('farmBonus') > 0, foundries: count('mineBonus') };
  });
}

function tally(grid: Grid, plots: Map<Hex, Plot>, pinned: readonly PinnedTown[]): LandCounts {
  const counts = everyCount({});
  for (const plot of plots.values()) for (const count of Object.keys(countsOf(plot))) counts[count as LandCount] += 1;

  const has = (hex: Hex, improvement: Plot['improvements'][number]): boolean =>
    plots.get(hex)?.improvements.includes(improvement) ?? false;
  const yards = pinned.filter(({ hasStockyard }) => hasStockyard);
  counts.stockyardFarm = [...plots.keys()].filter(
    (hex) => has(hex, 'farm') && yards.some((yard) => distance(grid, yard.hex, hex) <= 1),
  ).length;

  const carries = (hex: Hex): boolean => {
    const plot = plots.get(hex);
    return plot !== undefined && (plot.river || hasRoad(plot) || has(hex, 'canal'));
  };
  const served = new Set<Hex>();
  for (const { hex, foundries } of pinned) {
    if (foundries === 0) continue;
    const mines = [...joinedTo(grid, hex, carries)].filter((each) => has(each, 'mine') && !served.has(each));
    for (const mine of mines.slice(0, foundries)) served.add(mine);
  }
  counts.foundryMine = served.size;

  const aqueducts = fedAqueducts(grid, plots);
  counts.aqueduct = aqueducts.filter((chain) => pinned.some(({ hex }) => chain.has(hex))).length;
  return counts;
}

/** The chains of Aqueduct hexes that draw on a river or a lake in high ground. */
function fedAqueducts(grid: Grid, plots: Map<Hex, Plot>): Set<Hex>[] {
  const carries = (hex: Hex): boolean => plots.get(hex)?.improvements.includes('aqueduct') ?? false;
  const chains: Set<Hex>[] = [];
  for (const [hex, plot] of plots) {
    if (carries(hex) && isSpring(plot) && !chains.some((chain) => chain.has(hex)))
      chains.push(joinedTo(grid, hex, carries));
  }
  return chains;
}

export function isSpring({ terrain, river, coast }: Plot): boolean {
  return (terrain === 'hills' || terrain === 'mountains') && (river || coast);
}

/** A hex, and all that can be reached from it through hexes that pass. */
export function joinedTo(grid: Grid, start: Hex, passes: (hex: Hex) => boolean): Set<Hex> {
  const reached = new Set([start]);
  for (const hex of reached) for (const next of neighbours(grid, hex)) if (passes(next)) reached.add(next);
  return reached;
}
