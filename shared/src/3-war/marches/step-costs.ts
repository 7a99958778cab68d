import Fraction from 'fraction.js';
import type { Ground } from '../map/ground';
import type { MapRules } from '../map/map-rules';
import { TERRAIN_CODE, TERRAINS, type Terrain } from '../map/terrain';
import type { Gait } from '../realm/records';
import { fractionOf, ONE } from './exact';

/** What each kind of step costs a column of one gait. */
export interface StepCosts {
  /** By `kindOfStep`. Null where it cannot go. */
  costs: readonly (Fraction | null)[];
  /** The same times `scale`, which makes each a whole number, so that a search adds them quickly and exactly. */
  weights: Float64Array;
  scale: number;
}

const RIVER = 1;
const ROAD = 2;
const KINDS_TO_A_TERRAIN = 4;

/** All that a step's cost hangs on, as a small number. It leaves one cell by a direction, and enters another. */
export function kindOfStep({ terrain, rivers, roads }: Ground, from: number, direction: number, to: number): number {
  const onRoad = ((roads[from] ?? 0) >> direction) & 1 && terrain[from] !== TERRAIN_CODE.water;
  return (terrain[to] ?? 0) * KINDS_TO_A_TERRAIN + (onRoad ? ROAD : 0) + (rivers[to] ? RIVER : 0);
}

const cache = new WeakMap<MapRules, Partial<Record<Gait, StepCosts>>>();

export function stepCostsOf(rules: MapRules, gait: Gait): StepCosts {
  const known = cache.get(rules) ?? {};
  cache.set(rules, known);
  known[gait] ??= workOut(rules, gait);
  return known[gait];
}

function workOut(rules: MapRules, gait: Gait): StepCosts {
  const costs = TERRAINS.flatMap(({ id }) =>
    Array.from({ length: KINDS_TO_A_TERRAIN }, (_, way) =>
      costOf(rules, gait, id, (way & ROAD) > 0, (way & RIVER) > 0),
    ),
  );
  const scale = costs.reduce<Fraction>((common, cost) => (cost ? common.lcm(new Fraction(cost.d)) : common), ONE);
  const weights = Float64Array.from(costs, (cost) => cost?.mul(scale).valueOf() ?? Number.POSITIVE_INFINITY);
  return { costs, weights, scale: scale.valueOf() };
}

function costOf(rules: MapRules, gait: Gait, terrain: Terrain, road: boolean, river: boolean): Fraction | null {
  const water = terrain === 'water';
  if (gait === 'flight' || (gait === 'amphibious' && water)) return ONE;
  if (gait === 'aquatic' || gait === 'ships') return water || river ? ONE : null;
  if (rules[terrain] === 0) return null;
  const factor = fractionOf(rules[terrain]);
  if (road && !water) return roadFactor(rules, factor).inverse();
  return river && gait === 'foot' ? factor.inverse().add(fractionOf(rules.riverCost)) : factor.inverse();
}

/** A road is never slower than the land beside it, whatever the GM has made of the figures. */
function roadFactor({ roadTimes, roadAtMost }: MapRules, land: Fraction): Fraction {
  const [raised, limit] = [land.mul(fractionOf(roadTimes)), fractionOf(roadAtMost)];
  if (raised.lte(limit)) return raised;
  return land.gt(limit) ? land : limit;
}
