import { neighbours } from '../../1-core/hexes/grid';
import type { Hex } from '../../1-core/hexes/hex';
import { groupedBy } from '../../1-core/values/groups';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { knownName } from '../exploring/known';
import { subjectsOf } from '../forces/selection';
import type { Unit } from '../forces/unit-records';
import { requireGround } from '../map/chunks';
import { stoppingPlace } from '../marches/camps';
import { columnName, standAt } from '../marches/column';
import { meetingAt, oppositionAt } from '../marches/meetings';
import { gaitOf } from '../marches/pace';
import { costOfStep, routeToNearest } from '../marches/routes';
import { isPlayers } from '../polity/standing';
import { distanceBetween } from '../realm/distances';
import type { Distance, Place, Spot } from '../realm/records';
import { isBesieged } from '../realm/sieges';
import { hexOfSpot, isPlace, placeAt, spotAt, spotName } from '../realm/spots';
import { areHostile } from '../realm/whereabouts';

/** Where a unit falls back to. `words` follow "falls back", or "has" for one that is cornered. */
export type Retreat = { words: string } & (
  | { kind: 'step'; to: Spot | null }
  | { kind: 'road'; from: Id<'place'>; to: Id<'place'>; distance: Distance }
  | { kind: 'cornered' }
);

/** Finds each way once, since an army's units mostly share one. The war must not change while it is in use. */
export class Retreats {
  private readonly known = new Map<string, Retreat>();

  constructor(private readonly war: War) {}

  of(unit: Unit, from: Spot): Retreat {
    const { war } = this;
    const hex = hexOfSpot(war, from);
    const key = `${from} ${unit.polity} ${hex && gaitOf(war, [unit])}`;
    const retreat = this.known.get(key) ?? (hex ? acrossTheMap(war, unit, hex) : alongARoad(war, unit, from));
    this.known.set(key, retreat);
    return retreat;
  }
}

export function retreatInWords({ kind, words }: Retreat): string {
  return kind === 'cornered' ? `Has ${words}.` : `Falls back ${words}.`;
}

export function fallBackBy(war: Draft, unit: Unit, retreat: Retreat): void {
  if (retreat.kind === 'step') standAt(war, [unit], retreat.to);
  if (retreat.kind !== 'road') return;
  const { from, to, distance } = retreat;
  const march = war.add('march', { units: [], from, to, ...distance, covered: 1, departs: war.day, arrived: false });
  standAt(war, [unit], stoppingPlace(war, march));
  war.remove(march.id);
}

/** Units leave a spot without a battle. Gives those that have nowhere to go. */
export function withdraw(war: Draft, units: readonly Unit[], from: Spot): Unit[] {
  const retreats = new Retreats(war);
  // Apart by polity, so that the players read of their own units and no others.
  const columns = groupedBy(units, (unit) => retreats.of(unit, from));
  return [...columns].flatMap(([retreat, column]) => {
    if (retreat.kind === 'cornered') return column;
    for (const unit of column) fallBackBy(war, unit, retreat);
    war.chronicle('march', `Fell back ${retreat.words}: ${columnName(column)}.`, subjectsOf(column));
    return [];
  });
}

function refugesOf(war: War, { polity }: Unit, from: Spot): Place[] {
  const isFriendly = (place: Place): boolean => place.polity !== null && !areHostile(war, polity, place.polity);
  return war.all('place').filter((place) => place.id !== from && isFriendly(place) && !isBesieged(war, place.id));
}

function acrossTheMap(war: War, unit: Unit, from: Hex): Retreat {
  const free = neighbours(requireGround(war).grid, from).flatMap((hex) => {
    const cost = costOfStep(war, [unit], from, hex);
    return cost === null || oppositionAt(war, [unit], hex) ? [] : { hex, cost };
  });
  const refuges = refugesOf(war, unit, spotAt(war, from)).flatMap(({ hex }) => hex ?? []);
  const best = refuges.length > 0 ? routeToNearest(war, [unit], refuges, from) : null;
  if (best && free.some(({ hex }) => hex === best.hexes[1])) return stepAlong(war, unit, best.hexes.slice(1));

  const detours = (best ? free : []).flatMap(({ hex, cost }) => {
    const route = routeToNearest(war, [unit], refuges, hex);
    return route ? { hexes: route.hexes, cost: cost + route.cost } : [];
  });
  const [detour] = detours.sort((a, b) => a.cost - b.cost);
  if (detour) return stepAlong(war, unit, detour.hexes);

  // With no refuge it keeps to its own side of the enemy, where the meeting remembers which that is.
  const entries = meetingAt(war, from)?.entered ?? [];
  const danger = (hex: Hex): number => {
    const entry = entries.find((each) => hexOfSpot(war, each.from) === hex);
    if (!entry) return 0;
    return entry.units.some((id) => areHostile(war, unit.polity, war.get(id).polity)) ? 1 : -1;
  };
  const [away] = free.sort((a, b) => danger(a.hex) - danger(b.hex) || a.cost - b.cost);
  if (!away) return { kind: 'cornered', words: 'no free hex to fall back to, and stays where it is' };
  return {
    kind: 'step',
    to: away.hex,
    words: `to ${spotName(war, away.hex)}, with no friendly settlement to make for`,
  };
}

/** The first hex of a way to a settlement. */
function stepAlong(war: War, { polity }: Unit, hexes: readonly Hex[]): Retreat {
  const to = hexes[0] as Hex;
  const refuge = hexes.length > 1 ? placeAt(war, hexes.at(-1) ?? null) : undefined;
  // The players read these words, and may never have seen an ally's town.
  const isNamed = refuge && (!isPlayers(war, polity) || knownName(war, refuge.id) === refuge.name);
  return { kind: 'step', to, words: `to ${spotName(war, to)}${isNamed ? `, toward ${refuge.name}` : ''}` };
}

/** Without a map, the only ways are those whose distances the GM has given. */
function alongARoad(war: War, unit: Unit, from: Spot): Retreat {
  const roads = refugesOf(war, unit, from).flatMap((refuge) => {
    const distance = distanceBetween(war, from, refuge.id);
    return distance ? { refuge, hexes: distance.hexes, terrain: distance.terrain } : [];
  });
  const [nearest] = roads.sort((a, b) => a.hexes / a.terrain - b.hexes / b.terrain);
  if (!nearest || !isPlace(from)) {
    return { kind: 'step', to: null, words: `from ${spotName(war, from)} into the field` };
  }
  const { refuge, ...distance } = nearest;
  if (distance.hexes <= 1) return { kind: 'step', to: refuge.id, words: `to ${refuge.name}` };
  return { kind: 'road', from, to: refuge.id, distance, words: `to a camp one hex along the road to ${refuge.name}` };
}
