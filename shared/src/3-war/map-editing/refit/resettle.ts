import { distance, MOST_ACROSS, within } from '../../../1-core/hexes/grid';
import { type Hex, hexName } from '../../../1-core/hexes/hex';
import type { War } from '../../campaign/war';
import { someOf } from '../../forces/labels';
import { type Ground, terrainAt } from '../../map/ground';
import { hexOfSpot, isPlace, placeAt } from '../../realm/spots';
import { columnOf, unitsAt, unitsBySpot } from '../../realm/whereabouts';
import type { Shift } from './shift';

/** Where whatever is in an old hex goes. Null is off the map. */
export type Resettlement = (old: Hex) => Hex | null;

export const STRAY_FATES = ['nearest', 'off'] as const;

/**
 * Finds a hex of its own for each place and each stack of units, so that a refit joins no two places and brings no foes
 * together. Gives a sentence for each that has to move from where the shift alone would put it.
 */
export function resettle(
  war: War,
  [old, fresh]: [Ground, Ground],
  shift: Shift,
  strays: (typeof STRAY_FATES)[number],
): { destination: Resettlement; moves: string[] } {
  const wanted: Resettlement = (hex) => shift.forth(hex) ?? (strays === 'nearest' ? shift.nearest(hex) : null);
  const spots = [...war.all('place').map(({ id }) => id), ...unitsBySpot(war).keys()];
  const occupied = new Set(spots.flatMap((spot) => hexOfSpot(war, spot) ?? []));

  const settled = new Map<Hex, Hex | null>();
  const taken = new Set<Hex | null>();
  const settle = (hex: Hex, goal: Hex | null): void => {
    settled.set(hex, goal);
    taken.add(goal);
  };
  for (const hex of occupied) {
    const goal = shift.forth(hex);
    if (goal && !taken.has(goal)) settle(hex, goal);
  }
  const moves: string[] = [];
  for (const hex of occupied) {
    if (settled.has(hex)) continue;
    const centre = wanted(hex);
    const onLand = terrainAt(old, hex) !== 'water';
    const goal = centre && freeHexNear(fresh, centre, onLand, taken);
    settle(hex, goal);
    const who = placeAt(war, hex)?.name ?? someOf(war, unitsAt(war, hex));
    const why = shift.forth(hex) ? 'would share a hex' : 'would be outside the grid';
    if (goal) moves.push(`${who} (${hexName(hex)}) ${why}, and so would move to ${hexName(goal)}.`);
  }
  const diverted = war.all('march').filter(({ to, course, arrived }) => {
    const marks = [...(course?.via ?? []), ...(isPlace(to) || strays === 'off' ? [] : [to])];
    return !arrived && marks.some((hex) => !shift.forth(hex));
  });
  if (diverted.length > 0) {
    const who = someOf(
      war,
      diverted.flatMap((march) => columnOf(war, march)),
    );
    moves.push(`The route of ${who} has a goal or a waypoint outside the grid, and so would change.`);
  }
  return { destination: (hex) => (settled.has(hex) ? (settled.get(hex) ?? null) : wanted(hex)), moves };
}

/** Null if the grid has no room. */
function freeHexNear(ground: Ground, centre: Hex, onLand: boolean, taken: ReadonlySet<Hex | null>): Hex | null {
  const suits = (hex: Hex): boolean => !taken.has(hex) && (!onLand || terrainAt(ground, hex) !== 'water');
  const steps = (hex: Hex): number => distance(ground.grid, centre, hex);
  for (let reach = 1; reach < 4 * MOST_ACROSS; reach *= 2) {
    const free = within(ground.grid, centre, reach).filter(suits);
    if (free.length > 0) return free.reduce((best, hex) => (steps(hex) < steps(best) ? hex : best));
  }
  return null;
}
