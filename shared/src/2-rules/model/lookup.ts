import { fold, nearName } from '../../1-core/text/near-name';
import type { EntryId } from '../../1-core/values/entry-ids';
import { refuse } from '../../1-core/values/result';

export interface Listed {
  id: EntryId;
  /** For people to read and to type. Nothing stored depends on it. */
  name: string;
  /** Other names that a roster or a scenario may use. */
  aliases?: readonly string[];
}

type Nameable = Omit<Listed, 'id'> & Partial<Listed>;

export function findEntry<T extends Listed>(list: readonly T[], id: EntryId): T | undefined {
  return list.find((entry) => entry.id === id);
}

/** The entry, or a refusal. `what` takes its article: "an ability". */
export function entryOf<T extends Listed>(list: readonly T[], id: EntryId, what: string, field?: string): T {
  return findEntry(list, id) ?? refuse(`That is not ${what} in the rules`, field);
}

/** The entry that a person or a file has named, in any case. A file may also give the id of a GM's own rule. */
export function findNamed<T extends Nameable>(list: readonly T[], name: string): T | undefined {
  const exact = list.find((entry) => entry.name === name || entry.id === name);
  if (exact) return exact;
  const wanted = fold(name);
  return list.find((entry) => fold(entry.name) === wanted || entry.aliases?.some((alias) => fold(alias) === wanted));
}

/** To end a refusal with. Empty if no name is near. */
export function nearestInWords(names: readonly string[], misspelt: string): string {
  const near = nearName(names, misspelt);
  return near ? `. The nearest is “${near}”` : '';
}

/** `what` takes its article: "an ability". */
export function unknownName(names: readonly string[], name: string, what: string): string {
  return `“${name.slice(0, 80)}” is not ${what}${nearestInWords(names, name)}`;
}

/** The entry, or a refusal that gives the nearest name if one is near. */
export function named<T extends Nameable>(list: readonly T[], name: string, what: string, field?: string): T {
  const found = findNamed(list, name);
  if (found) return found;
  const names = list.flatMap((entry) => [entry.name, ...(entry.aliases ?? [])]);
  return refuse(unknownName(names, name, what), field);
}

export function byName<T extends Listed>(entries: readonly T[]): T[] {
  return entries.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
}
