import { maxHpOf, unitHdOf } from '../../2-rules/troops/sizes';
import type { Draft } from '../campaign/draft';
import { battleOf } from '../forces/engagements';
import { isUnderArms } from '../forces/unit';
import { unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { marchesAfoot } from '../realm/march';

const HOURS_IN_DAY = 24;

/** What a day's rest heals, and a passed healing check too. */
export function recoveryOf(unit: Unit): number {
  return Math.max(1, Math.floor(unitHdOf(unit)));
}

/** A unit that is cut off finds no replacements, so it heals no higher than half. */
export function hpAfterHealing(unit: Unit, amount: number): number {
  const ceiling = unit.cutOff ? Math.floor(maxHpOf(unit) / 2) : maxHpOf(unit);
  return Math.max(unit.hp, Math.min(ceiling, unit.hp + amount));
}

export function canHeal(unit: Unit): boolean {
  return hpAfterHealing(unit, 1) > unit.hp;
}

/** Those who neither marched nor fought have rested. Regeneration needs no rest. */
export function healOneDay(war: Draft): void {
  const moved = new Set(marchesAfoot(war).flatMap(({ units }) => units));
  for (const unit of war.all('unit')) {
    if (!isUnderArms(unit) || !canHeal(unit) || battleOf(war, unit.id)) continue;
    const rest = unit.fought || moved.has(unit.id) ? 0 : recoveryOf(unit);
    war.patch(unit.id, { hp: hpAfterHealing(unit, rest + HOURS_IN_DAY * unitNature(war, unit).regainsEachHour) });
  }
}

export function runDiseases(war: Draft): void {
  for (const unit of war.all('unit')) {
    if (!unit.disease || !isUnderArms(unit)) continue;
    const { penalty, cured } = unit.disease;
    const over = cured && penalty <= 1;
    war.patch(unit.id, { disease: over ? null : { cured, penalty: penalty + (cured ? -1 : 1) } });
    if (over) war.chronicle('upkeep', `${unit.name}: the last of the disease has gone.`, [unit.id, unit.polity]);
  }
}
