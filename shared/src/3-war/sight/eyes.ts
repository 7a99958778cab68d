import type { Id } from '../../1-core/values/ids';
import type { War } from '../campaign/war';
import { unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { groundOf } from '../map/chunks';
import { holderAt } from '../map/ground';
import { mapRulesOf } from '../map/map-rules';
import { isPlayers } from '../polity/standing';
import { buildingTable, countOf, standardOf } from '../realm/buildings';
import type { Place, Spot } from '../realm/records';

/** Something of the players' that sees, and how many hexes far. */
export interface Eye {
  id: Id<'unit' | 'place' | 'site'>;
  range: number;
}

export function rangeOf(war: War, unit: Unit): number {
  const { sight, keenSight, scoutSight } = mapRulesOf(war);
  const { flying, tracker } = unitNature(war, unit).is;
  return (flying || tracker ? keenSight : sight) + (unit.scouting ? scoutSight : 0);
}

/** Whether it is seen only by those in its own hex. */
export function isUnseen(war: War, unit: Unit): boolean {
  return unit.hidden === true || unitNature(war, unit).is.invisible;
}

/** The players' settlements, and the Watchtowers on their open land. */
export function fixedEyes(war: War): [Spot, Eye][] {
  const { sight, keenSight } = mapRulesOf(war);
  const ground = groundOf(war);
  const settlements = war.all('place').filter(({ polity }) => isPlayers(war, polity));
  const kinds = buildingTable(war).filter((building) => standardOf(building) === 'watchtower');
  const hasTower = (place: Place): boolean => kinds.some(({ id }) => countOf(place, id) > 0);
  const towers = war
    .all('site')
    .filter(
      ({ hex, improvements }) => improvements.includes('watchtower') && ground && isPlayers(war, holderAt(ground, hex)),
    );
  return [
    ...settlements.map((place): [Spot, Eye] => [
      place.id,
      { id: place.id, range: hasTower(place) ? keenSight : sight },
    ]),
    ...towers.map(({ id, hex }): [Spot, Eye] => [hex, { id, range: keenSight }]),
  ];
}
