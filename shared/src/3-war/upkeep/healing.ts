import { maxHpOf, ratingOf } from '../../2-rules/troops/sizes';
import type { Draft } from '../campaign/draft';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { battleOf } from '../forces/engagements';
import { isUnderArms } from '../forces/unit';
import { unitNature } from '../forces/unit-figures';
import type { Unit } from '../forces/unit-records';
import { check } from '../government/checks';
import { marchedToday } from '../marches/column';
import { isCutOff } from '../supply/supply';

const HOURS_IN_DAY = 24;
const DAYS_IN_SHORT_MONTH = 28;

/** What a day's rest heals, and a passed healing check too. A month of it makes any unit whole, whatever its printed hp. */
export function recoveryOf(unit: Unit): number {
  return Math.max(1, Math.floor(ratingOf(unit)), Math.ceil(maxHpOf(unit) / DAYS_IN_SHORT_MONTH));
}

/** A unit that is cut off finds no replacements, so it heals no higher than half. */
function hpAfterHealing(war: War, unit: Unit, amount: number): number {
  const healed = Math.min(maxHpOf(unit), unit.hp + amount);
  const kept = Math.max(unit.hp, Math.floor(maxHpOf(unit) / 2));
  // Supply is dear to find, so it is asked for only where it makes a difference.
  return Math.max(unit.hp, healed > kept && isCutOff(war, unit) ? kept : healed);
}

export function canHeal(war: War, unit: Unit): boolean {
  return hpAfterHealing(war, unit, 1) > unit.hp;
}

/** All are reckoned before any is changed, so that one finding of supply serves them all. */
export function heal(war: Draft, units: readonly Unit[], amountFor: (unit: Unit) => number): void {
  const healed = units.map((unit) => ({ unit, hp: hpAfterHealing(war, unit, amountFor(unit)) }));
  for (const { unit, hp } of healed) if (hp > unit.hp) war.patch(unit.id, { hp });
}

/** Those who neither marched nor fought have rested. Regeneration needs no rest. */
export function healOneDay(war: Draft): void {
  const moved = marchedToday(war);
  const hurt = war
    .all('unit')
    .filter((unit) => isUnderArms(unit) && unit.hp < maxHpOf(unit) && !battleOf(war, unit.id));
  const resting = new Set(hurt.filter((unit) => !unit.fought && !moved.has(unit.id)));
  heal(war, hurt, (unit) => {
    const rest = resting.has(unit) ? recoveryOf(unit) : 0;
    return rest + HOURS_IN_DAY * unitNature(war, unit).regainsEachHour;
  });
  if (ruleSetOf(war).upkeep.healingCheck === 'daily' && war.settings.healingChecks !== false) {
    const rested = [...resting].map(({ id }) => war.get(id));
    heal(
      war,
      rested.filter((unit) => findsReplacements(war, unit)),
      recoveryOf,
    );
  }
}

/** The check is left unrolled when it could heal nothing. */
function findsReplacements(war: Draft, unit: Unit): boolean {
  if (!unit.polity || !canHeal(war, unit)) return false;
  const { passed, sum } = check(war, unit.polity, 'loyalty', `to heal ${unit.name}`);
  war.chronicle('upkeep', `${unit.name}: finds ${passed ? '' : 'no '}replacements (${sum}).`, [unit.id], 'routine');
  return passed;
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
