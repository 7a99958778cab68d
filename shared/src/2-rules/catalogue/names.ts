import type { Source } from '../../1-core/figures/figure';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Named } from '../model/entry';
import type { Listed } from '../model/lookup';
import { findEntry } from '../model/lookup';
import type { RuleSet } from '../model/rule-set';
import { RULE_SETS } from '../rule-sets/rule-sets';
import type { CustomRule } from './custom-rule';

type Family = readonly (Listed & Partial<Named>)[];

/** All that a unit, a commander or a battle can refer to under one rule set, by family. No id is in it twice. */
export function familiesOf({ catalogue }: RuleSet): Record<string, Family> {
  const { abilities, boons, resources } = catalogue;
  const choices = [...abilities, ...boons, ...resources].flatMap(({ effects, tag }) => [
    ...(('power' in effects && effects.power?.choices) || []),
    ...(tag?.choices ?? []),
  ]);
  const known = new Set(Object.values(catalogue).flatMap((family: Family) => family.map(({ id }) => id)));
  const others = new Map(choices.flatMap((choice) => (known.has(choice.id) ? [] : [[choice.id, choice]])));
  return { ...catalogue, powerChoices: [...others.values()] };
}

/** An id that two rule sets share goes by the first one's name, which the other also reads. */
const ENTRIES = new Map(
  Object.values(RULE_SETS)
    .toReversed()
    .flatMap((ruleSet) =>
      Object.values(familiesOf(ruleSet)).flatMap((family) => family.map((entry) => [entry.id, entry] as const)),
    ),
);

/** What to show for an id. Pass the GM's own rules wherever it could be one of theirs. */
export function entryName(id: EntryId, custom: readonly CustomRule[] = []): string {
  return (ENTRIES.get(id) ?? findEntry(custom, id))?.name ?? id;
}

export function entryNames(ids: readonly EntryId[], custom: readonly CustomRule[] = []): string[] {
  return ids.map((id) => entryName(id, custom));
}

/** What a passing modifier from this source is called. */
export function markName(source: Source): string {
  return source.kind === 'ruling' ? source.key : (ENTRIES.get(source.key)?.marked ?? entryName(source.key));
}
