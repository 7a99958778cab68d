import type Fraction from 'fraction.js';
import type { Id } from '../../1-core/values/ids';
import type { War } from '../campaign/war';
import type { March, Spot } from '../realm/records';
import { isPlace } from '../realm/spots';
import { fractionOf, ONE, ZERO } from './exact';

/** Off the map, the way between two places. A point on it is a share of the way from the first, from 0 to 1. */
interface Road {
  ends: readonly [Id<'place'>, Id<'place'>];
  hexes: number;
}

/** The part of a road that a march covers, which is less than all of it if the march begins or ends at a camp. */
export interface RoadStretch extends Road {
  start: Fraction;
  end: Fraction;
}

/** Null on the map, and for a march from no named place, whose road cannot be known for another column's. */
export function stretchOf(war: War, { from, to, hexes, course }: March): RoadStretch | null {
  if (course || !isPlace(from) || !isPlace(to)) return null;
  for (const road of [roadOf(war, from), roadOf(war, to), { ends: inOrder(from, to), hexes }]) {
    const [start, end] = road ? [shareAlong(war, road, from), shareAlong(war, road, to)] : [];
    if (road && start && end) return { ...road, start, end };
  }
  return null;
}

export function pointOfMarch(war: War, stretch: RoadStretch, { camp, covered, hexes }: March): Fraction {
  const { start, end } = stretch;
  return (camp && shareAlong(war, stretch, camp)) || start.add(end.sub(start).mul(fractionOf(covered)).div(hexes));
}

/** Null for a spot that is neither an end of the road nor a camp on it. */
export function shareAlong(war: War, { ends }: Road, spot: Spot): Fraction | null {
  if (spot === ends[0]) return ZERO;
  if (spot === ends[1]) return ONE;
  const road = isPlace(spot) ? war.get(spot).road : undefined;
  const [behind, ahead] = ends.map((end) => road?.find(({ place }) => place === end)?.hexes);
  if (behind === undefined || ahead === undefined || behind + ahead === 0) return null;
  return fractionOf(behind).div(fractionOf(behind + ahead));
}

function roadOf(war: War, camp: Id<'place'>): Road | null {
  const [one, other] = war.get(camp).road ?? [];
  return one && other ? { ends: inOrder(one.place, other.place), hexes: one.hexes + other.hexes } : null;
}

function inOrder(one: Id<'place'>, other: Id<'place'>): Road['ends'] {
  return one < other ? [one, other] : [other, one];
}
