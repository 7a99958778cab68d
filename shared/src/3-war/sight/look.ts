import { deepEqual } from 'fast-equals';
import type { Draft } from '../campaign/draft';
import type { PresentKind } from '../campaign/records';
import type { War } from '../campaign/war';
import { explore } from '../exploring/explore';
import { isUnderArms } from '../forces/unit';
import type { OnStep } from '../marches/day';
import { isPlayers } from '../polity/standing';
import { isPlace, placeAt } from '../realm/spots';
import { soundAlarm, threatens } from './alarm';
import { appearanceOf } from './appearance';
import type { Sighting } from './records';
import { Watch } from './watch';

/** All that can change what the players see, or what they have noted of it. */
const BEARS_ON_SIGHT: readonly PresentKind[] = [
  ...(['unit', 'march', 'commander', 'rule', 'polity', 'place', 'building', 'site'] as const),
  ...(['map', 'chunk', 'mapRules', 'explored', 'sighting'] as const),
];

/** Ends every action, so that none can forget to let the players look. */
export function followSight(before: War, war: Draft): void {
  if (BEARS_ON_SIGHT.every((kind) => before.all(kind) === war.all(kind)) || !hasPlayers(war)) return;
  dropAccountedFor(before, war);
  look(war);
}

export function look(war: Draft): void {
  note(war, new Watch(war), war.day);
}

/** The players look as a day starts, and after each step of its marches. */
export function watchingTheDay<Result>(war: Draft, march: (onStep?: OnStep) => Result): Result {
  if (!hasPlayers(war)) return march();
  const watch = new Watch(war);
  const result = march((column, from, to) => watch.follow(column, from, to));
  note(war, watch, war.day + 1);
  return result;
}

function hasPlayers(war: War): boolean {
  return war.all('polity').some(({ players }) => players);
}

function note(war: Draft, watch: Watch, day: number): void {
  explore(war, watch.hexes);
  const earlier = new Map(war.all('sighting').map((sighting) => [sighting.unit, sighting]));
  const newcomers: Sighting[] = [];
  for (const { unit, spot } of watch.units.values()) {
    const old = earlier.get(unit.id);
    if (old?.changed === day) continue;
    const sighting: Sighting = {
      id: old?.id ?? war.newId('sighting'),
      unit: unit.id,
      where: isPlace(spot) ? war.get(spot).name : spot,
      day,
      ...appearanceOf(war, unit),
      words: old?.words ?? null,
      ...(threatens(war, unit.polity, placeAt(war, spot)) && { atTheGates: true }),
    };
    if (!deepEqual(old, sighting)) war.put(sighting);
    const wasThere = old?.atTheGates && old.where === sighting.where && old.day >= day - 1;
    if (sighting.atTheGates && !wasThere) newcomers.push(sighting);
  }
  soundAlarm(war, newcomers);
}

/** The players need no sighting of a unit that has joined them, or that they watched fall or merge into another. */
function dropAccountedFor(before: War, war: Draft): void {
  let watch: Watch | undefined;
  for (const { id, unit: sighted } of war.all('sighting')) {
    if (!sighted) continue;
    const [was, unit] = [before.find(sighted), war.get(sighted)];
    const hasEnded = was && isUnderArms(was) && (unit.status === 'destroyed' || unit.mergedInto);
    if (hasEnded) watch ??= new Watch(before);
    if (isPlayers(war, unit.polity) || (hasEnded && watch?.units.has(sighted))) war.remove(id);
  }
}
