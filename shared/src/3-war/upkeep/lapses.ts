import type { UnitRuling } from '../../2-rules/troops/unit-rulings';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { isForaging } from '../forces/foraging';
import { isUnderArms } from '../forces/unit';
import { depleteForage, hasStrippedTheLand } from '../realm/foraging';

export function endTheDay(war: Draft): void {
  for (const unit of war.all('unit')) {
    if ((unit.drained || unit.fought) && isUnderArms(unit)) war.patch(unit.id, { drained: false, fought: false });
  }
}

export function lapseRulings(war: Draft): void {
  const { day } = war;
  const hasLapsed = ({ until }: UnitRuling): boolean => until !== null && until <= day;
  for (const unit of war.all('unit')) {
    if (!unit.rulings.some(hasLapsed) || !isUnderArms(unit)) continue;
    war.patch(unit.id, { rulings: unit.rulings.filter((ruling) => !hasLapsed(ruling)) });
    for (const { name } of unit.rulings.filter(hasLapsed)) {
      war.chronicle('ruling', `${unit.name}: ${name} lapses.`, [unit.id, unit.polity]);
    }
  }
}

/** The first day that begins without one of today's rulings on these figures. */
export function nextLapse(war: War, figures: readonly UnitRuling['figure'][]): number {
  let first = Number.POSITIVE_INFINITY;
  for (const { rulings } of war.all('unit').filter(isUnderArms)) {
    for (const { figure, until } of rulings)
      if (until !== null && figures.includes(figure)) first = Math.min(first, until);
  }
  return first;
}

/** Clears what each unit declared or ran up in the week that has just been billed. */
export function beginNewWeek(war: Draft, keepForaging: boolean): void {
  depleteForage(war);
  for (const unit of war.all('unit')) {
    if (!(unit.potionsDrunk > 0 || unit.fed || unit.livingOffTheLand) || !isUnderArms(unit)) continue;
    const livingOffTheLand = keepForaging && isForaging(war, unit) && !hasStrippedTheLand(war, unit.id);
    war.patch(unit.id, { potionsDrunk: 0, fed: false, livingOffTheLand });
  }
}
