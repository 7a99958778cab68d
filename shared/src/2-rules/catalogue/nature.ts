import { listed } from '../../1-core/text/format';
import type { EntryId } from '../../1-core/values/entry-ids';
import { DISEASE } from '../entries/abilities/afflictions';
import type { Resource, Tactic, Traits } from '../model/entry';
import type { Leader } from '../model/leader';
import type { RuleSet } from '../model/rule-set';
import type { Troops } from '../model/troops';
import { ruleSetFor } from '../rule-sets/rule-sets';
import type { ActiveRule } from './active-rules';
import { carriedRules, resourcesOf, traitsOf } from './active-rules';
import { buildingNames } from './buildings';
import type { CustomRule } from './custom-rule';

/** What a unit's gear, commander and abilities mean between battles. */
export interface Nature {
  /** Such as `mindless`, `teleporting`, `cannibal`, `forager` (it can Live off the Land), `ranged` and `mounted`. */
  is: Traits;
  immuneToDisease: boolean;
  /** The hp that Regeneration restores in an hour. */
  regainsEachHour: number;
  engines: number;
  /** The tactics that it knows beyond those that all do, however it came by them. */
  tactics: Tactic[];
}

export function natureOf(troops: Troops, leader: Leader | null = null, custom: readonly CustomRule[] = []): Nature {
  const rules = carriedRules(troops, leader, custom);
  const effects = rules.filter(({ cancelled }) => !cancelled).map((rule) => rule.effects);
  return {
    is: traitsOf(rules),
    immuneToDisease: effects.some(({ immune }) => immune?.includes(DISEASE.id)),
    regainsEachHour: effects.reduce((sum, { regainsEachHour = 0 }) => sum + regainsEachHour, 0),
    engines: effects.reduce((sum, { engines = 0 }) => sum + engines, 0),
    tactics: tacticsKnown(ruleSetFor(troops), rules, leader),
  };
}

export function tacticsKnown({ catalogue }: RuleSet, rules: readonly ActiveRule[], leader: Leader | null): Tactic[] {
  const taught = rules.flatMap(({ effects: { teaches = [], drills = [] }, cancelled }) =>
    cancelled ? [] : [...teaches, ...drills],
  );
  return catalogue.tactics.filter(
    ({ id, common, proficiency }) =>
      !common && (taught.includes(id) || (proficiency !== undefined && leader?.proficiencies.includes(proficiency))),
  );
}

/** Why these troops would get nothing from this gear. The GM may overrule each. */
export function gearCautions(troops: Troops, resource: Resource): string[] {
  const cautions: string[] = [];
  const unfit = resource.unfit?.(natureOf(troops).is);
  if (unfit) cautions.push(`${troops.name} could not use ${resource.name}: ${unfit}.`);
  const better = resourcesOf(troops).find((held) => held.resource.replaces === resource.id);
  if (better) cautions.push(`${troops.name} has ${better.resource.name}, which replace ${resource.name}.`);
  return cautions;
}

/** The caution for a polity that has none of the buildings that supply this gear, or null. */
export function buildingCaution(resource: Resource, polityName: string, owned: readonly EntryId[]): string | null {
  if (resource.buildings.length === 0 || resource.buildings.some((id) => owned.includes(id))) return null;
  return `${polityName} has no ${listed(buildingNames(resource.buildings), 'or')} to supply ${resource.name}.`;
}
