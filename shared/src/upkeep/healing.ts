import type { Unit } from '../army/records';
import { maxHpOf, unitHdOf } from '../army/sizes';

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
