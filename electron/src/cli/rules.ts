import type { RuleSet } from '@warledger/shared/2-rules/model/rule-set';
import { ADVANTAGE_REFERENCE, AURA_REFERENCE, SIEGE_ENGINE_REFERENCE } from '@warledger/shared/3-war/scenes/reference';

export function ruleNames({ catalogue }: RuleSet): Record<string, string[]> {
  const groups: Record<string, readonly { name: string }[]> = {
    conditions: catalogue.conditions.filter(({ circumstance }) => !circumstance),
    tactics: catalogue.tactics,
    strategies: catalogue.strategies,
    boons: catalogue.boons,
    roles: catalogue.offices,
    resources: catalogue.resources,
    abilities: catalogue.abilities,
    auras: AURA_REFERENCE,
    siegeEngines: SIEGE_ENGINE_REFERENCE,
    advantages: ADVANTAGE_REFERENCE,
  };
  return Object.fromEntries(Object.entries(groups).map(([group, rules]) => [group, rules.map(({ name }) => name)]));
}
