import { toldApart } from '@warledger/shared/1-core/text/names';
import { capitalised } from '@warledger/shared/1-core/text/sentences';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import { idsOf } from '@warledger/shared/1-core/values/entry-ids';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { SIZE_TABLE } from '@warledger/shared/2-rules/troops/sizes';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import { whereaboutsOf } from '@warledger/shared/3-war/realm/whereabouts';

export interface Option<Value = string> {
  value: Value;
  label: string;
}

export interface OptionGroup<Value = string> {
  group: string;
  items: Option<Value>[];
}

/** The option of choosing nothing. */
export function none(label: string): Option<null> {
  return { value: null, label };
}

/** Words that are their own labels. */
export function wordOptions<Word extends string>(words: readonly Word[]): Option<Word>[] {
  return words.map((value) => ({ value, label: capitalised(value) }));
}

export function labelledOptions<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

/** Entries of the rules that are listed under their ids. */
export function entryOptions<Key extends EntryId>(entries: Record<Key, { name: string }>): Option<Key>[] {
  return idsOf(entries).map((value) => ({ value, label: entries[value].name }));
}

/** Records by name, with namesakes told apart. Units and commanders take `armyOptions`. */
export function recordOptions<Named extends { id: string; name: string }>(
  records: readonly Named[],
  detail?: (record: Named) => string | null | undefined,
): Option<Named['id']>[] {
  const labels = toldApart(records, detail);
  return records.map(({ id, name }, place) => ({ value: id, label: labels[place] ?? name }));
}

/** A namesake has the number that it has in the roster, and says whose it is. A unit adds how large it is, and where. */
export function armyOptions(war: War, records: readonly (Unit | Commander)[]): Option[] {
  return records.map((record) => {
    const label = labelOf(war, record);
    if (label === record.name) return { value: record.id, label };
    const ofUnit = 'size' in record ? [SIZE_TABLE[record.size].label, whereaboutsOf(war, record)] : [];
    const facts = [record.polity && war.get(record.polity).name, ...ofUnit].filter(Boolean);
    return { value: record.id, label: facts.length > 0 ? `${label} (${facts.join(', ')})` : label };
  });
}

/** Those still in the war, and any retired one that the form already holds, so that it is shown by its name. */
export function politiesToOffer(war: War, held: readonly (Id<'polity'> | null)[]): Polity[] {
  return war.all('polity').filter(({ id, retired }) => !retired || held.includes(id));
}

/** The polity that a form starts on. */
export function likeliestPolity(war: War): Id<'polity'> | null {
  const polities = politiesOf(war);
  return (polities.find(({ players }) => players) ?? polities[0])?.id ?? null;
}
