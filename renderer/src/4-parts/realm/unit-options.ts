import type { War } from '@warledger/shared/3-war/campaign/war';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { whereaboutsOf } from '@warledger/shared/3-war/realm/whereabouts';
import { none, type Option, type OptionGroup, recordOptions } from '../forms/options';

/** Units under their polities, each with where it is, for a picker that moves them. */
export function unitsByPolity(war: War, units: readonly Unit[]): OptionGroup[] {
  const optionOf = (unit: Unit): Option => {
    const where = whereaboutsOf(war, unit);
    return { value: unit.id, label: `${labelOf(war, unit)}${where && ` (${where})`}` };
  };
  return [...recordOptions(war.all('polity')), none('No polity')]
    .map(({ value, label }) => ({
      group: label,
      items: units.filter(({ polity }) => polity === value).map(optionOf),
    }))
    .filter(({ items }) => items.length > 0);
}
