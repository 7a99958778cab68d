import { z } from 'zod';
import { bp, counted } from '../../1-core/text/format';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { totalOf } from '../../1-core/values/totals';
import { POTION_BILL } from '../../2-rules/entries/resources';
import { maxHpOf } from '../../2-rules/troops/sizes';
import { action } from '../campaign/action';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { labelOf, labelsOrCount, someOf } from '../forces/labels';
import { plannedWith } from '../forces/plans';
import { subjectsOf, unitsField, unitsToChange } from '../forces/selection';
import { isUnderArms } from '../forces/unit';
import type { Unit } from '../forces/unit-records';
import { requireInWar } from '../polity/standing';
import { gearInWords, putInStores, sell, takenFrom } from './gear';
import { retireUnit } from './retire';

const GEAR_FATES = { store: 'Stored', sell: 'Sold', abandon: 'Left with the soldiers' };

export const disbandUnits = action(
  z.object({ units: unitsField, gear: z.enum(['store', 'sell', 'abandon']).default('store') }),
  (war, { units: ids, gear }) => {
    const units = unitsToChange(war, ids);
    const creditors = units.filter((unit) => debtTo(unit) > 0);
    const debt = `The ${bp(totalOf(creditors.map(debtTo)))} owed to ${someOf(war, creditors)} would never be paid.`;
    const plans = plannedWith(war, units, () => 'would be left out of it');
    war.caution([...(creditors.length > 0 ? [debt] : []), ...plans], subjectsOf(plans.length > 0 ? units : creditors));

    for (const unit of units) {
      // With no polity there is neither a store nor a treasury.
      const fate = unit.polity ? gear : 'abandon';
      const kit = unit.resources.map((pick) => takenFrom(unit, pick));
      for (const pick of kit) {
        if (fate === 'store') putInStores(war, unit, pick);
        if (fate === 'sell') sell(war, unit, pick);
      }
      if (fate !== 'abandon') war.patch(unit.id, { resources: [] });
      retireUnit(war, unit.id, 'disbanded');
      const news = [
        `${unit.name} is disbanded${debtTo(unit) > 0 ? `, still owed ${bp(debtTo(unit))}` : ''}.`,
        kit.length > 0 && `${GEAR_FATES[fate]}: ${gearInWords(kit)}.`,
        unit.commander && inWordsOf(war, `${war.get(unit.commander).name} is left without {a unit}.`),
      ];
      war.chronicle('army', news.filter(Boolean).join(' '), [...subjectsOf([unit]), unit.commander]);
    }
    return `Disband ${labelsOrCount(war, units)}`;
  },
);

/** Brings back a unit that is out of the war, long after undo has stopped being the way. */
export const restoreUnit = action(z.object({ unit: idOf('unit') }), (war, { unit: id }) => {
  const unit = war.get(id);
  const why = whyNoRestoring(war, unit);
  if (why) refuse(why);
  requireInWar(war, unit.polity);
  const hp = unit.hp || maxHpOf(unit);
  const weeks = unit.unpaidWeeks > 0 ? `, and its ${counted(unit.unpaidWeeks, 'unpaid week')} with it` : '';
  const cautions = [
    hp > unit.hp && `${labelOf(war, unit)} had no hp left, and would come back with all ${hp}.`,
    debtTo(unit) > 0 && `The ${bp(debtTo(unit))} owed to ${labelOf(war, unit)} would be forgiven${weeks}.`,
  ];
  war.caution(
    cautions.filter((caution) => caution !== false),
    subjectsOf([unit]),
  );
  const rulings = unit.rulings.filter(({ until }) => until === null || war.day < until);
  war.patch(id, { status: 'active', hp, rulings, unpaidWeeks: 0, arrears: 0, potionsDrunk: 0 });
  war.chronicle(
    'ruling',
    `${unit.name}, once ${unit.status}, is under arms again, and owed nothing.`,
    subjectsOf([unit]),
  );
  return `Restore ${labelOf(war, unit)}`;
});

export function whyNoRestoring(war: War, unit: Unit): string | null {
  if (isUnderArms(unit)) return `${labelOf(war, unit)} is still under arms`;
  if (!unit.mergedInto) return null;
  const heir = labelOf(war, war.get(unit.mergedInto));
  return inWordsOf(
    war,
    `The men of ${labelOf(war, unit)} were merged into ${heir}. Split that {unit}, or clone this one to raise more.`,
  );
}

/** Its arrears, and the potions that the next Upkeep would have billed. */
export function debtTo({ polity, arrears, potionsDrunk }: Unit): number {
  return polity ? arrears + POTION_BILL * potionsDrunk : 0;
}
