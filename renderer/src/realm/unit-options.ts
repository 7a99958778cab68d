import type { Unit } from '@warledger/shared/army/records';
import type { War } from '@warledger/shared/campaign/war';
import { toldApart } from '@warledger/shared/figures/names';
import { whereaboutsOf } from '@warledger/shared/realm/whereabouts';

interface OptionGroup {
  group: string;
  items: { value: string; label: string }[];
}

/** Units under their polities, each with where it is, and no two with the same label. */
export function unitOptions(war: War, units: readonly Unit[]): OptionGroup[] {
  const placed = units.map((unit) => {
    const where = whereaboutsOf(war, unit);
    return { ...unit, name: where ? `${unit.name} (${where})` : unit.name };
  });
  const labels = toldApart(placed, ({ polity }) => polity && war.get(polity).name);
  const owners = [...war.all('polity'), { id: null, name: 'No polity' }];
  const groups = toldApart(owners);
  return owners
    .map(({ id, name }, row) => ({
      group: groups[row] ?? name,
      items: placed.flatMap((unit, at) =>
        unit.polity === id ? { value: unit.id, label: labels[at] ?? unit.name } : [],
      ),
    }))
    .filter(({ items }) => items.length > 0);
}
