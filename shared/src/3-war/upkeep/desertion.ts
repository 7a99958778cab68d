import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { battleOf } from '../forces/engagements';
import { unitFigures, unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';

/** A Mindless unit `lingers` unless the GM lets it go. */
export type Departure = 'deserts' | 'rebels' | 'lingers';

/** What a unit does at Upkeep, if its Morale is spent. */
export function departureOf(war: War, unit: Unit, released = false): Departure | null {
  if (unitFigures(war, unit).morale.value > ruleSetOf(war).morale.spentAt) return null;
  if (unitNature(war, unit).is.mindless && !released) return 'lingers';
  return ruleSetOf(war).upkeep.rebels(unit) ? 'rebels' : 'deserts';
}

/** Nobody walks out of a battle that is being fought; such a unit goes at the first Upkeep after it. */
export function unlessInBattle(war: War, unit: Unit, departure: Departure | null): Departure | null {
  return departure && battleOf(war, unit.id) ? null : departure;
}
