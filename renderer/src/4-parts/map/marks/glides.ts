import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { centreOf, type Point } from '@warledger/shared/1-core/hexes/plane';
import { groupedBy } from '@warledger/shared/1-core/values/groups';
import type { MapView } from '@warledger/shared/5-papers/map/map-view';
import { between } from '../geometry';
import type { StandingStack } from './marks';
import { counterSize, middleOfStack, type Stack, stacksOf } from './stacks';

/** Counters that pass together from one view's hex to the next one's. */
export interface Glide {
  stack: Stack;
  hexes: Hex[];
  /** The stack's offset as it set out. */
  from: Point;
}

/** Those that have moved follow the route that they were on, as far as it leads to where they now are. */
export function glidesBetween(before: MapView, after: MapView): Glide[] {
  const origins = new Map(stacksOf(before).flatMap((stack) => stack.counters.map(({ id }) => [id, stack] as const)));
  const routes = new Map(before.routes.flatMap(({ counters, hexes }) => counters.map((id) => [id, hexes] as const)));
  const arrivals = new Map(stacksOf(after).flatMap((stack) => stack.counters.map(({ id }) => [id, stack] as const)));
  const moved = after.counters.filter(({ id, hex, seen }) => !seen && (origins.get(id)?.hex ?? hex) !== hex);
  const columns = groupedBy(moved, ({ id, hex, polity }) => `${origins.get(id)?.hex} ${hex} ${polity}`);
  return [...columns.values()].flatMap((counters) => {
    const id = counters[0]?.id ?? '';
    const [origin, arrival, [stack]] = [origins.get(id), arrivals.get(id), stacksOf(after, counters)];
    if (!origin || !arrival || !stack) return [];
    const route = routes.get(id) ?? [];
    const reached = route.indexOf(stack.hex);
    const hexes = reached > 0 ? route.slice(0, reached + 1) : [origin.hex, stack.hex];
    return { stack: { ...stack, offset: arrival.offset }, hexes, from: origin.offset };
  });
}

/** Where a glide has got to, when `share` of its time has passed. */
export function standingOf(view: MapView, { stack, hexes, from }: Glide, zoom: number, share: number): StandingStack {
  const eased = share * share * (3 - 2 * share);
  const steps = eased * (hexes.length - 1);
  const [last, next] = [hexes[Math.floor(steps)], hexes[Math.ceil(steps)]];
  if (last === undefined || next === undefined) return { stack, at: middleOfStack(view, stack, zoom) };
  const { x, y } = between(centreOf(view.ground.grid, last), centreOf(view.ground.grid, next), steps % 1);
  const [offset, size] = [between(from, stack.offset, eased), counterSize(zoom)];
  return { stack, at: { x: x * zoom + offset.x * size, y: y * zoom + offset.y * size } };
}
