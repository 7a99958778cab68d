import { type Figure, figureOf } from '../../1-core/figures/figure';
import { counted } from '../../1-core/text/format';
import type { War } from '../campaign/war';
import { mapRulesOf } from '../map/map-rules';
import { findBuilding, standardOf } from '../realm/buildings';
import type { Place } from '../realm/records';
import type { Siege } from '../realm/sieges';

/** The weeks for which a place could hold out, were it besieged today. */
function fullStores(war: War, place: Place): Figure {
  const { storeWeeks, granaryWeeks } = mapRulesOf(war);
  const granaries = place.buildings.flatMap(({ key, count }) => {
    const building = findBuilding(war, key);
    if (!building || standardOf(building) !== 'granary') return [];
    return { label: count > 1 ? `${building.name} × ${count}` : building.name, amount: count * granaryWeeks };
  });
  return figureOf([{ label: 'Any place', amount: storeWeeks }, ...granaries]);
}

/** In weeks. It follows the buildings, so a Granary that is entered late still counts. */
export function storesFigure(war: War, { place, eaten, ruled }: Siege): Figure {
  const { value, terms } = figureOf([
    ...fullStores(war, war.get(place)).terms,
    ...(ruled === 0 ? [] : [{ label: 'The GM’s ruling', amount: ruled }]),
    ...(eaten === 0 ? [] : [{ label: `Eaten in ${counted(eaten, 'week')}`, amount: -eaten }]),
  ]);
  return figureOf(value < 0 ? [...terms, { label: 'Stores stop at 0', amount: -value }] : terms);
}

/** The ruling that would leave it with so many weeks. */
export function rulingForStores(war: War, { place, eaten }: Siege, weeks: number): number {
  return weeks + eaten - fullStores(war, war.get(place)).value;
}
