import { refuse } from '../campaign/result';
import type { War } from '../campaign/war';
import { abilitiesWith } from '../catalogue/custom';
import type { Ability } from '../catalogue/entry';
import { findNamed, fold } from '../catalogue/lookup';
import { checkAbility, checkResource } from '../catalogue/picks';
import { RESOURCES } from '../catalogue/resources';
import type { AbilityPick, Troops } from './troops';

/** Troops whose gear and abilities are all in the catalogue, under their proper names, with what each must have. */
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
    const entry = findNamed(entries, key);
    const identity = entry?.repeats ? `${key} ${fold(tag)}` : key;
    if (seen.has(identity)) refuse(`${entry?.name ?? key} is listed twice`, field);
    seen.add(identity);
  }
}
