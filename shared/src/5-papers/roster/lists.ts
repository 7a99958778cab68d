import { fold, nearName } from '../../1-core/text/near-name';
import { attempt } from '../../1-core/values/result';
import { abilitiesWith } from '../../2-rules/catalogue/custom';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { readAbility, readResource, writePick } from '../../2-rules/catalogue/picks';
import type { Ability } from '../../2-rules/model/entry';
import { findNamed } from '../../2-rules/model/lookup';
import type { RuleSet } from '../../2-rules/model/rule-set';
import type { AbilityPick } from '../../2-rules/model/troops';
import { refuseRepeats } from '../../3-war/army/checked';
import { unreadable } from './doubts';

/** An entry in quotes, or a run up to the next separator that is not in brackets. */
const ENTRY = /\s*"((?:[^"]|"")*)"\s*(?=[,;\n]|$)|(?:\([^()]*\)|[^,;\n])+/g;

export type ListColumn = 'resources' | 'abilities';

/** What the names in a list can come from. */
export interface Vocabulary {
  ruleSet: RuleSet;
  rules: readonly CustomRule[];
}

/** A word of a list that the rules lack. */
export interface UnknownWord {
  /** The same wherever that word stands under that column. */
  key: string;
  column: ListColumn;
  word: string;
  near: string | undefined;
}

/** By the key of an unknown word: the name that the GM says it means, or null to keep it as text. */
export type Mends = ReadonlyMap<string, string | null>;

interface SortedList {
  /** The entries to read, with mended names in place. */
  entries: string[];
  ownText: string[];
  unknown: UnknownWord[];
}

export function entriesFor(column: ListColumn, { ruleSet, rules }: Vocabulary): readonly Ability[] {
  return column === 'resources' ? ruleSet.catalogue.resources : abilitiesWith(ruleSet, rules);
}

export function splitList(cell: string): string[] {
  const entries = [...cell.matchAll(ENTRY)].map(([run, quoted]) => quoted?.replaceAll('""', '"') ?? run.trim());
  return entries.filter((entry) => entry !== '');
}

export function sortList(cell: string, column: ListColumn, vocabulary: Vocabulary, mends: Mends): SortedList {
  const known = entriesFor(column, vocabulary);
  const sorted: SortedList = { entries: [], ownText: [], unknown: [] };
  for (const entry of splitList(cell)) {
    const word = entry.replace(/(?<=.)\s*\(.*\)$/s, '');
    const key = `${column} ${fold(word)}`;
    const mend = mends.get(key);
    if (findNamed(known, entry) || findNamed(known, word)) sorted.entries.push(entry);
    else if (mend) sorted.entries.push(mend + entry.slice(word.length));
    else if (mend === null) sorted.ownText.push(entry);
    else
      sorted.unknown.push({
        key,
        column,
        word,
        near: nearName(
          known.map(({ name }) => name),
          word,
        ),
      });
  }
  return sorted;
}

export function readPicks(entries: readonly string[], column: ListColumn, vocabulary: Vocabulary): AbilityPick[] {
  const { ruleSet, rules } = vocabulary;
  const result = attempt(() => {
    const picks = entries.map((entry) =>
      column === 'resources' ? readResource(ruleSet, entry) : readAbility(ruleSet, entry, rules),
    );
    refuseRepeats(picks, entriesFor(column, vocabulary));
    return picks;
  });
  return result.ok ? result.value : unreadable(`cannot be read: ${result.failure.message}`);
}

export function writeList(picks: readonly AbilityPick[], rules: readonly CustomRule[]): string {
  return joinList(picks.map((pick) => writePick(pick, rules)));
}

/** A GM's own words may hold separators, so such an entry is quoted. */
export function joinList(entries: readonly string[]): string {
  const isPlain = (entry: string): boolean => /^[^,;"()\n]*(\([^"()]*\))?$/.test(entry);
  return entries.map((entry) => (isPlain(entry) ? entry : `"${entry.replaceAll('"', '""')}"`)).join(', ');
}
