import { z } from 'zod';
import { action } from '../campaign/action';
import { idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import { writePick } from '../catalogue/picks';
import { bp, listed } from '../figures/format';
import { requireInWar } from '../polity/standing';
import { putInStores, sell } from './gear';
import { retireUnit } from './retire';
import { namesOf, subjectsOf, unitsField, unitsToChange } from './selection';
import { maxHpOf } from './sizes';
import { isUnderArms } from './unit';

const GEAR_FATES = { store: 'Stored', sell: 'Sold', abandon: 'Left with the soldiers' };

export const disbandUnits = action(
  z.object({ units: unitsField, gear: z.enum(['store', 'sell', 'abandon']).default('store') }),
  (war, { units: ids, gear }) => {
    const units = unitsToChange(war, ids);
    for (const unit of units) {
      // With no polity there is neither a store nor a treasury.
      const fate = unit.polity ? gear : 'abandon';
      for (const pick of unit.resources) {
        if (fate === 'store') putInStores(war, unit, pick);
        if (fate === 'sell') sell(war, unit, pick);
      }
      if (fate !== 'abandon') war.patch(unit.id, { resources: [] });
      retireUnit(war, unit.id, 'disbanded');
      const owed = unit.arrears > 0 ? `, still owed ${bp(unit.arrears)}` : '';
      const kit =
        unit.resources.length > 0
          ? ` ${GEAR_FATES[fate]}: ${listed(unit.resources.map((pick) => writePick(pick)))}.`
          : '';
      war.chronicle('army', `${unit.name} is disbanded${owed}.${kit}`, subjectsOf([unit]));
    }
    return `Disband ${namesOf(units)}`;
  },
);

/** Brings back a unit that is out of the war, long after undo has stopped being the way. */
export const restoreUnit = action(z.object({ unit: idOf('unit') }), (war, { unit: id }) => {
  const unit = war.get(id);
  if (isUnderArms(unit)) refuse(`${unit.name} is still under arms`);
  requireInWar(war, unit.polity);
  war.patch(id, { status: 'active', hp: unit.hp || maxHpOf(unit), unpaidWeeks: 0, arrears: 0 });
  war.chronicle(
    'ruling',
    `${unit.name}, once ${unit.status}, is under arms again, and owed nothing.`,
    subjectsOf([unit]),
  );
  return `Restore ${unit.name}`;
});
