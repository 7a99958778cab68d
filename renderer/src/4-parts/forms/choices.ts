import { toldApart } from '@warledger/shared/1-core/text/names';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import { whereaboutsOf } from '@warledger/shared/3-war/realm/whereabouts';

export interface Option {
  value: string;
  label: string;
}

/** Options for a native select, in which the empty string stands for none. */
export function optionsOf(records: readonly { id: string; name: string }[], none?: string): Option[] {
  const all = none ? [...records, { id: '', name: none }] : records;
  const labels = toldApart(all);
  return all.map(({ id, name }, place) => ({ value: id, label: labels[place] ?? name }));
}

/** A namesake has the number that it has in the roster, and says whose it is, how large and where. */
export function unitOptions(war: War, units: readonly Unit[], none?: string): Option[] {
  const described = units.map((unit) => {
    const label = labelOf(war, unit);
    if (label === unit.name) return unit;
    const facts = [unit.polity && war.get(unit.polity).name, `Size ${unit.size}`, whereaboutsOf(war, unit)];
    return { id: unit.id, name: `${label} (${facts.filter(Boolean).join(', ')})` };
  });
  return optionsOf(described, none);
}

export function idOrNull<K extends string>(value: string): Id<K> | null {
  return value === '' ? null : (value as Id<K>);
}

/** The polity that a form starts on. */
export function likeliestPolity(war: War): Id<'polity'> | '' {
  const polities = politiesOf(war);
  return (polities.find(({ players }) => players) ?? polities[0])?.id ?? '';
}
