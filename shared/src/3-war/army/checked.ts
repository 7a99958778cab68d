import { fold } from '../../1-core/text/near-name';
import { refuse } from '../../1-core/values/result';
import { abilitiesWith } from '../../2-rules/catalogue/custom';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { checkAbility, checkResource } from '../../2-rules/catalogue/picks';
import type { Ability } from '../../2-rules/model/entry';
import { findEntry } from '../../2-rules/model/lookup';
import type { RuleSet } from '../../2-rules/model/rule-set';
import type { AbilityPick, Troops } from '../../2-rules/model/troops';
import { checkTroops } from '../../2-rules/rule-sets/schemas';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';

/** Troops whose gear and abilities are all in the catalogue, with what each must have. */
export function checkedTroops(war: War, troops: Troops): Troops {
  return troopsCheckedBy(ruleSetOf(war), war.all('rule'), troops);
}

/** The same for troops outside any campaign. */
export function troopsCheckedBy(ruleSet: RuleSet, rules: readonly CustomRule[], troops: Troops): Troops {
  checkTroops(ruleSet, troops, 'troops');
  const resources = troops.resources.map((pick, place) => checkResource(ruleSet, pick, `troops.resources.${place}`));
  const abilities = troops.abilities.map((pick, place) =>
    checkAbility(ruleSet, pick, rules, `troops.abilities.${place}`),
  );
  refuseRepeats(resources, ruleSet.catalogue.resources, 'troops.resources');
  refuseRepeats(abilities, abilitiesWith(ruleSet, rules), 'troops.abilities');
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
