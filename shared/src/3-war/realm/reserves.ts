import { listed } from '../../1-core/text/format';
import { buildingNames } from '../../2-rules/catalogue/buildings';
import type { Quarters } from '../../2-rules/model/campaign-rules';
import { menIn } from '../../2-rules/troops/head-count';
import { SIZE_TABLE } from '../../2-rules/troops/sizes';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { labelOf } from '../forces/labels';
import type { Unit } from '../forces/unit-records';
import { findBuilding, standardOf } from './buildings';
import type { Place } from './records';
import { unitsAt } from './whereabouts';

/** The settlement of its own polity in which it stands. */
export function homeOf(war: War, { place, polity }: Unit): Place | undefined {
  const here = place && war.get(place);
  return here && polity && here.polity === polity ? here : undefined;
}

export function isInReserve(war: War, unit: Unit): boolean {
  return unit.quartered === true && homeOf(war, unit) !== undefined;
}

/** For each settlement where one of these units is in reserve, the reserves that its buildings have no room for. */
export function quarteringCautions(war: War, units: readonly Unit[]): string[] {
  const homes = new Set(units.flatMap((unit) => (unit.quartered && homeOf(war, unit)) || []));
  return [...homes].flatMap((home) =>
    unhoused(war, home).map((unit) => {
      const who = labelOf(war, unit);
      const fit = ruleSetOf(war).upkeep.quarters.filter((quarters) => holds(quarters, unit));
      const names = listed(buildingNames(fit.map(({ building }) => building)), 'or');
      return inWordsOf(
        war,
        fit.length > 0
          ? `${home.name} has no free ${names} to hold ${who} in reserve. Each holds one {unit}.`
          : `${who} is ${SIZE_TABLE[unit.size].label}, and no building holds so large {a unit} in reserve.`,
      );
    }),
  );
}

/** The largest choose first, and take a building that others could not use if they can, which houses the most. */
function unhoused(war: War, place: Place): Unit[] {
  const free = ruleSetOf(war)
    .upkeep.quarters.map((quarters) => ({ quarters, left: countStanding(war, place, quarters) }))
    .sort((a, b) => Number(!a.quarters.only) - Number(!b.quarters.only));
  const reserves = unitsAt(war, place.id).filter((unit) => isInReserve(war, unit));
  return reserves
    .sort((a, b) => menIn([b]) - menIn([a]))
    .filter((unit) => {
      const room = free.find(({ quarters, left }) => left > 0 && holds(quarters, unit));
      if (room) room.left--;
      return !room;
    });
}

function holds({ largest, only }: Quarters, unit: Unit): boolean {
  return menIn([unit]) <= SIZE_TABLE[largest].men && (only?.admits(unit) ?? true);
}

function countStanding(war: War, { buildings }: Place, quarters: Quarters): number {
  return buildings.reduce((sum, { key, count }) => {
    const building = findBuilding(war, key);
    return sum + (building && standardOf(building) === quarters.building ? count : 0);
  }, 0);
}
