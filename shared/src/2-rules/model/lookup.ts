import { closest } from 'fastest-levenshtein';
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

/** A name without its case, spacing or punctuation. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** The entry that a person or a file has named, in any case. A file may also give the id of a GM's own rule. */
export function findNamed<T extends Nameable>(list: readonly T[], name: string): T | undefined {
  const exact = list.find((entry) => entry.name === name || entry.id === name);
  if (exact) return exact;
  const wanted = fold(name);
  return list.find((entry) => fold(entry.name) === wanted || entry.aliases?.some((alias) => fold(alias) === wanted));
}

export function nearestName(names: readonly string[], misspelt: string): string {
  const folded = names.map(fold);
  const wanted = fold(misspelt.slice(0, 200));
  // The first of the closest wins, and a slip is seldom in the opening letters.
  const startingAlike = folded.filter((name) => name.startsWith(wanted.slice(0, 2)));
  return names[folded.indexOf(closest(wanted, [...startingAlike, ...folded]))] ?? '';
}

/** `what` takes its article: "an ability". */
export function unknownName(names: readonly string[], name: string, what: string): string {
  return `“${name.slice(0, 80)}” is not ${what}. The nearest is “${nearestName(names, name)}”`;
}

/** The entry, or a refusal that gives the nearest name. */
export function named<T extends Nameable>(list: readonly T[], name: string, what: string, field?: string): T {
  const found = findNamed(list, name);
  if (found) return found;
  const names = list.flatMap((entry) => [entry.name, ...(entry.aliases ?? [])]);
  return refuse(unknownName(names, name, what), field);
}

export function byName<T extends Listed>(entries: readonly T[]): T[] {
  return entries.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
}
