import { z } from 'zod';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { labelOf, labelsOrCount } from '../forces/labels';
import { subjectsOf, unitsField, unitsToChange } from '../forces/selection';
import type { Unit } from '../forces/unit-records';
import { isInReserve } from '../realm/reserves';

/** Such a commander brings nothing, and so needs no record. */
export const promoteFromRanks = action(z.object({ units: unitsField }), (war, { units: ids }) => {
  const units = leaderlessUnits(war, ids);
  for (const { leaderless: _over, ...unit } of units) {
    war.put(unit);
    war.chronicle(
      'commanders',
      `${unit.name} takes an unexceptional commander from its own ranks.`,
      subjectsOf([unit]),
    );
  }
  return `Promote from the ranks of ${labelsOrCount(war, units)}`;
});

export const payDouble = action(
  z.object({ units: unitsField, paidDouble: z.boolean() }),
  (war, { units: ids, paidDouble }) => {
    const units = leaderlessUnits(war, ids);
    for (const { id } of units) war.patch(id, { leaderless: { paidDouble } });
    return `Pay ${labelsOrCount(war, units)} ${paidDouble ? 'double' : 'as usual'}`;
  },
);

export function leaderlessInWords(war: War, unit: Unit): string {
  const loss = `${ruleSetOf(war).upkeep.leaderlessLoss} Morale a ${isInReserve(war, unit) ? 'month' : 'week'}`;
  return unit.leaderless?.paidDouble
    ? `It has lost its commander, and is paid double so as not to lose ${loss}.`
    : `It has lost its commander, and loses ${loss} until it has another or is paid double.`;
}

function leaderlessUnits(war: War, ids: readonly Id<'unit'>[]): Unit[] {
  const units = unitsToChange(war, ids);
  const led = units.find(({ leaderless }) => !leaderless);
  return led ? refuse(`${labelOf(war, led)} has not lost its commander`, 'units') : units;
}
