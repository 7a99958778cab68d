import { troopFigures } from '../../2-rules/figures/troop-figures';
import type { FigureName } from '../../2-rules/model/rule-set';
import type { Size } from '../../2-rules/model/sizes';
import type { RosterRow } from './read-roster';
import type { Ties } from './row';

type RosterSummary = { name: string; size: Size; notes?: string[] } & Ties &
  Record<Exclude<FigureName, 'rating'> | 'unitHd', number>;

export function rosterSummary({ troops, ties, notes }: RosterRow): RosterSummary {
  const { rating, hp, ac, om, morale, speed, consumption, price } = troopFigures(troops);
  return {
    name: troops.name,
    size: troops.size,
    unitHd: rating.value,
    hp: hp.value,
    ac: ac.value,
    om: om.value,
    morale: morale.value,
    speed: speed.value,
    consumption: consumption.value,
    price: price.value,
    ...ties,
    ...(notes.length > 0 && { notes }),
  };
}
