import { ABILITIES } from '@warledger/shared/catalogue/abilities';
import { BOONS } from '@warledger/shared/catalogue/boons';
import { CONDITIONS } from '@warledger/shared/catalogue/conditions';
import { OFFICES } from '@warledger/shared/catalogue/offices';
import { RESOURCES } from '@warledger/shared/catalogue/resources';
import { STRATEGIES } from '@warledger/shared/catalogue/strategies';
import { TACTICS } from '@warledger/shared/catalogue/tactics';
import { ADVANTAGE_REFERENCE, AURA_REFERENCE, SIEGE_ENGINE_REFERENCE } from '@warledger/shared/scenes/reference';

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
