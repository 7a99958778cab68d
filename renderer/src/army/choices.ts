import type { Id } from '@warledger/shared/campaign/ids';
import type { War } from '@warledger/shared/campaign/war';
import { politiesOf } from '@warledger/shared/polity/standing';

interface Option {
  value: string;
  label: string;
}

/** Options for a native select, in which the empty string stands for none. */
export function optionsOf(records: readonly { id: string; name: string }[], none?: string): Option[] {
  const options = records.map(({ id, name }) => ({ value: id, label: name }));
  return none ? [...options, { value: '', label: none }] : options;
}

export function idOrNull<K extends string>(value: string): Id<K> | null {
  return value === '' ? null : (value as Id<K>);
}

/** The polity that a form starts on. */
export function likeliestPolity(war: War): Id<'polity'> | '' {
  const polities = politiesOf(war);
  return (polities.find(({ players }) => players) ?? polities[0])?.id ?? '';
}
