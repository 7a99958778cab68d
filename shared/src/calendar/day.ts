import { unitNature } from '../army/figures';
import type { Unit } from '../army/records';
import { isUnderArms } from '../army/unit';
import { battleOf } from '../battle/battle-of';
import type { Draft } from '../campaign/draft';
import { CLOCK } from '../campaign/settings';
import { endMarches, marchOneDay } from '../realm/march';
import { canHeal, hpAfterHealing, recoveryOf } from '../upkeep/healing';
import { rulingsOn } from './lapses';

const HOURS_IN_DAY = 24;

/** Marches, rest and Regeneration. No die is rolled. */
export function spendDay(war: Draft): void {
  const moved = marchOneDay(war);
  for (const unit of war.all('unit')) {
    if (!isUnderArms(unit)) continue;
    if (canHeal(unit) && !battleOf(war, unit.id)) heal(war, unit, !unit.fought && !moved.has(unit.id));
  }
}

/** Midnight. It comes after Upkeep, which therefore meets each ruling and disease as it stood on the seventh day. */
export function beginNextDay(war: Draft): string[] {
  war.patch<'clock'>(CLOCK, { day: war.day + 1 });
  for (const unit of war.all('unit')) {
    if (!isUnderArms(unit)) continue;
    if (unit.drained || unit.fought) war.patch(unit.id, { drained: false, fought: false });
    if (unit.disease) runDisease(war, unit, unit.disease);
    if (unit.rulings.length > 0) lapseRulings(war, unit);
  }
  return endMarches(war);
}

function heal(war: Draft, unit: Unit, rested: boolean): void {
  const regenerated = HOURS_IN_DAY * unitNature(war, unit).regainsEachHour;
  war.patch(unit.id, { hp: hpAfterHealing(unit, regenerated + (rested ? recoveryOf(unit) : 0)) });
}

function runDisease(war: Draft, unit: Unit, { penalty, cured }: NonNullable<Unit['disease']>): void {
  const over = cured && penalty <= 1;
  war.patch(unit.id, { disease: over ? null : { cured, penalty: penalty + (cured ? -1 : 1) } });
  if (over) war.chronicle('upkeep', `${unit.name}: the last of the disease has gone.`, [unit.id, unit.polity]);
}

function lapseRulings(war: Draft, unit: Unit): void {
  const { rulings } = war.patch(unit.id, { rulings: rulingsOn(unit, war.day) });
  for (const ruling of unit.rulings.filter((each) => !rulings.includes(each))) {
    war.chronicle('ruling', `${unit.name}: ${ruling.name} lapses.`, [unit.id, unit.polity]);
  }
}
