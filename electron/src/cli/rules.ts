import { ABILITIES } from '@warledger/shared/2-rules/catalogue/abilities';
import { BOONS } from '@warledger/shared/2-rules/catalogue/boons';
import { CONDITIONS } from '@warledger/shared/2-rules/catalogue/conditions';
import { OFFICES } from '@warledger/shared/2-rules/catalogue/offices';
import { RESOURCES } from '@warledger/shared/2-rules/catalogue/resources';
import { STRATEGIES } from '@warledger/shared/2-rules/catalogue/strategies';
import { TACTICS } from '@warledger/shared/2-rules/catalogue/tactics';
import { ADVANTAGE_REFERENCE, AURA_REFERENCE, SIEGE_ENGINE_REFERENCE } from '@warledger/shared/3-war/scenes/reference';

const CATALOGUE: Record<string, readonly { name: string }[]> = {
  conditions: CONDITIONS,
  tactics: TACTICS,
  strategies: STRATEGIES,
  boons: BOONS,
  roles: OFFICES,
  resources: RESOURCES,
  abilities: ABILITIES,
  auras: AURA_REFERENCE,
  siegeEngines: SIEGE_ENGINE_REFERENCE,
  advantages: ADVANTAGE_REFERENCE,
};

export function ruleNames(): Record<string, string[]> {
  return Object.fromEntries(Object.entries(CATALOGUE).map(([group, rules]) => [group, rules.map(({ name }) => name)]));
}
