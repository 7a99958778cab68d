import type { Id } from '../../1-core/values/ids';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { SIZE_TABLE } from '../../2-rules/troops/sizes';
import type { Draft } from '../campaign/draft';
import type { RecordOf } from '../campaign/records';
import type { War } from '../campaign/war';
import { isForaging } from '../forces/foraging';
import { someOf } from '../forces/labels';
import { isUnderArms } from '../forces/unit';
import type { Unit } from '../forces/unit-records';

export function isHuge({ size }: Unit): boolean {
  return SIZE_TABLE[size].men >= SIZE_TABLE[ruleSetFor({ size }).troops.stripsTheLandFrom].men;
}

export function isLandRunningOut(war: War): boolean {
  return war.all('forage').some(({ unit, weeksLeft }) => weeksLeft > 0 && isForaging(war, war.get(unit)));
}

export function forageOf(war: War, unit: Id<'unit'>): RecordOf<'forage'> | undefined {
  return war.all('forage').find((forage) => forage.unit === unit);
}

export function hasStrippedTheLand(war: War, unit: Id<'unit'>): boolean {
  return forageOf(war, unit)?.weeksLeft === 0;
}

export function foragingCautions(war: War, units: readonly Unit[]): string[] {
  const hungry = units.filter(({ id }) => hasStrippedTheLand(war, id));
  if (hungry.length === 0) return [];
  return [`${someOf(war, hungry)} stripped the land here, and must march before living off it again.`];
}

/** Counts a week against the land that each huge unit is eating bare. */
export function depleteForage(war: Draft): void {
  for (const forage of war.all('forage')) {
    const unit = war.get(forage.unit);
    if (!isUnderArms(unit)) war.remove(forage.id);
    else if (isForaging(war, unit) && forage.weeksLeft > 0) {
      const { weeksLeft } = war.patch(forage.id, { weeksLeft: forage.weeksLeft - 1 });
      if (weeksLeft === 0) war.chronicle('upkeep', `${unit.name}: the land is eaten bare.`, [unit.id, unit.polity]);
    }
  }
}
