import { type CampCheck, campCheck } from '../../2-rules/engine/camp-check';
import { battleUnitOf, customRulesOf } from '../battle/state';
import type { War } from '../campaign/war';
import { unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { mapRulesOf } from '../map/map-rules';

export function starves(war: War, unit: Unit): boolean {
  const { mindless, undead } = unitNature(war, unit).is;
  return !mindless && !undead;
}

/** The unit as it would be after so many more Upkeeps with empty stores. */
export function hungrier(war: War, unit: Unit, weeks = 1): Unit {
  return { ...unit, besieged: { hunger: (unit.besieged?.hunger ?? 0) + weeks * mapRulesOf(war).hungerPenalty } };
}

export function checkOf(war: War, unit: Unit): CampCheck {
  const troops = battleUnitOf(war, unit, 0);
  return campCheck(troops, { rules: war.settings.houseRules, custom: customRulesOf(war, [troops]) });
}

/** Of those that starve, the one likeliest to pass. Troops that do not eat have no say in a surrender. */
export function steadiest(war: War, garrison: readonly Unit[]): Unit | undefined {
  const scored = garrison.filter((unit) => starves(war, unit)).map((unit) => ({ unit, ...checkOf(war, unit) }));
  return scored.sort((a, b) => b.score - a.score)[0]?.unit;
}
