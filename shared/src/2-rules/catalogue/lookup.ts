import { closest } from 'fastest-levenshtein';
import { refuse } from '../../1-core/values/result';

interface Listed {
  name: string;
  aliases?: readonly string[];
  key?: string;
}

/** A name without its case, spacing or punctuation. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** The entry with this key, or with this name in any case. */
export function findNamed<T extends Listed>(list: readonly T[], name: string): T | undefined {
  const exact = list.find((entry) => (entry.key ?? entry.name) === name);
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
export function named<T extends Listed>(list: readonly T[], name: string, what: string, field?: string): T {
  const found = findNamed(list, name);
  if (found) return found;
  const names = list.flatMap((entry) => [entry.name, ...(entry.aliases ?? [])]);
  return refuse(unknownName(names, name, what), field);
}
