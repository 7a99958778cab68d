import { attempt } from '../../1-core/values/result';
import { abilitiesWith } from '../../2-rules/catalogue/custom';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { readAbility, readResource, writePick } from '../../2-rules/catalogue/picks';
import { MASS_COMBAT } from '../../2-rules/mass-combat/rule-set';
import type { Ability } from '../../2-rules/model/entry';
import type { AbilityPick, ResourcePick } from '../../2-rules/model/troops';
import { refuseRepeats } from '../../3-war/army/checked';
import { unreadable } from './doubts';

/** An entry in quotes, or a run up to the next separator that is not in brackets. */
const ENTRY = /\s*"((?:[^"]|"")*)"\s*(?=[,;\n]|$)|(?:\([^()]*\)|[^,;\n])+/g;

export function readResources(cell: string): ResourcePick[] {
  return readList(cell, MASS_COMBAT.catalogue.resources, (entry) => readResource(MASS_COMBAT, entry));
}

export function readAbilities(cell: string, rules: readonly CustomRule[]): AbilityPick[] {
  return readList(cell, abilitiesWith(MASS_COMBAT, rules), (entry) => readAbility(MASS_COMBAT, entry, rules));
}

/** A GM's own words may hold separators, so such an entry is quoted. */
export function writeList(picks: readonly AbilityPick[], rules: readonly CustomRule[]): string {
  const entries = picks.map((pick) => {
    const entry = writePick(pick, rules);
    return /^[^,;"()]*(\([^"()]*\))?$/.test(entry) ? entry : `"${entry.replaceAll('"', '""')}"`;
  });
  return entries.join(', ');
}

function readList<P extends AbilityPick>(cell: string, known: readonly Ability[], read: (entry: string) => P): P[] {
  const entries = [...cell.matchAll(ENTRY)].map(([run, quoted]) => quoted?.replaceAll('""', '"') ?? run.trim());
  const result = attempt(() => {
    const picks = entries.filter((entry) => entry !== '').map(read);
    refuseRepeats(picks, known);
    return picks;
  });
  return result.ok ? result.value : unreadable(`cannot be read: ${result.failure.message}`);
}
