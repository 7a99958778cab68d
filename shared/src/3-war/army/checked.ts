import { refuse } from '../../1-core/values/result';
import { abilitiesWith } from '../../2-rules/catalogue/custom';
import type { Ability } from '../../2-rules/catalogue/entry';
import { findEntry, fold } from '../../2-rules/catalogue/lookup';
import { checkAbility, checkResource } from '../../2-rules/catalogue/picks';
import { RESOURCES } from '../../2-rules/catalogue/resources';
import type { AbilityPick, Troops } from '../../2-rules/troops/troops';
import type { War } from '../campaign/war';

/** Troops whose gear and abilities are all in the catalogue, with what each must have. */
export function checkedTroops(war: War, troops: Troops): Troops {
  const rules = war.all('rule');
  const resources = troops.resources.map((pick, place) => checkResource(pick, `troops.resources.${place}`));
  const abilities = troops.abilities.map((pick, place) => checkAbility(pick, rules, `troops.abilities.${place}`));
  refuseRepeats(resources, RESOURCES, 'troops.resources');
  refuseRepeats(abilities, abilitiesWith(rules), 'troops.abilities');
  return { ...troops, resources, abilities };
}

export function refuseRepeats(picks: readonly AbilityPick[], entries: readonly Ability[], field?: string): void {
  const seen = new Set<string>();
  for (const { key, tag = '' } of picks) {
    const entry = findEntry(entries, key);
    const identity = entry?.repeats ? `${key} ${fold(tag)}` : key;
    if (seen.has(identity)) refuse(`${entry?.name ?? key} is listed twice`, field);
    seen.add(identity);
  }
}
