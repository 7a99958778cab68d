import type { Source } from '../../1-core/figures/figure';
import type { EntryId } from '../../1-core/values/entry-ids';
import { PROFICIENCIES } from '../troops/leader';
import { ABILITIES } from './abilities';
import { BOONS } from './boons';
import { ALL_CONDITIONS } from './conditions';
import type { CustomRule } from './custom-rule';
import type { Named } from './entry';
import type { Listed } from './lookup';
import { findEntry } from './lookup';
import { MORALE_MODIFIERS } from './morale';
import { OFFICES } from './offices';
import { RESOURCES } from './resources';
import { STRATEGIES } from './strategies';
import { TACTICS } from './tactics';

/** What powers let a commander choose between, other than an ability. */
const POWER_CHOICES = [...ABILITIES, ...BOONS, ...RESOURCES]
  .flatMap(({ effects }) => ('power' in effects && effects.power?.choices) || [])
  .filter(({ id }) => !ABILITIES.some((ability) => ability.id === id));

/** All that a unit, a commander or a battle can refer to, by family. No id is in it twice. */
export const FAMILIES: Record<string, readonly (Listed & Partial<Named>)[]> = {
  abilities: ABILITIES,
  boons: BOONS,
  resources: RESOURCES,
  conditions: ALL_CONDITIONS,
  moraleModifiers: MORALE_MODIFIERS,
  tactics: TACTICS,
  strategies: STRATEGIES,
  proficiencies: PROFICIENCIES,
  offices: OFFICES,
  powerChoices: POWER_CHOICES,
};

const ENTRIES = new Map(Object.values(FAMILIES).flatMap((family) => family.map((entry) => [entry.id, entry] as const)));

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
