import { z } from 'zod';
import { defined } from '../../1-core/values/defined';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { labelsOrCount, someOf } from '../forces/labels';
import { subjectsOf, unitsField, unitsToChange } from '../forces/selection';
import type { Unit } from '../forces/unit-records';
import { homeOf, isInReserve, quarteringCautions } from '../realm/reserves';

export const setReserve = action(
  z.object({ units: unitsField, inReserve: z.boolean() }),
  (war, { units: ids, inReserve }) => {
    const units = unitsToChange(war, ids);
    const why = inReserve && whyNoReserve(war, units);
    if (why) refuse(why);
    const changed = units
      .filter((unit) => isInReserve(war, unit) !== inReserve)
      .map((unit) => war.put(defined({ ...unit, quartered: inReserve || undefined })));
    if (changed.length === 0) refuse(`Already ${inReserve ? 'in reserve' : 'active'}: ${someOf(war, units)}`);
    war.caution(quarteringCautions(war, changed), subjectsOf(changed));
    for (const unit of changed) {
      const news = inReserve ? `goes into reserve at ${homeOf(war, unit)?.name}` : 'is called out of reserve';
      war.chronicle('army', `${unit.name} ${news}.`, subjectsOf([unit]));
    }
    return inReserve
      ? `Put ${labelsOrCount(war, changed)} in reserve`
      : `Call ${labelsOrCount(war, changed)} out of reserve`;
  },
);

export function whyNoReserve(war: War, units: readonly Unit[]): string | null {
  const { name, upkeep } = ruleSetOf(war);
  if (upkeep.quarters.length === 0) return `${name} keeps no reserves`;
  const away = units.filter((unit) => !homeOf(war, unit));
  return away.length > 0
    ? inWordsOf(war, `First bring ${someOf(war, away)} to a settlement of the same {polity}.`)
    : null;
}
