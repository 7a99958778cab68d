import { z } from 'zod';
import { MASS_COMBAT } from '../mass-combat/rule-set';
import type { RuleSet } from '../model/rule-set';
import type { RuleSetId } from '../model/shapes';
import type { Size } from '../model/sizes';
import { PATHFINDER } from '../pathfinder/rule-set';

export const RULE_SETS: Record<RuleSetId, RuleSet> = { 'mass-combat': MASS_COMBAT, pathfinder: PATHFINDER };

/** That of every campaign, battle and scenario that names none. */
export const USUAL_RULE_SET = MASS_COMBAT;

export const ruleSetIdField = z.enum(Object.keys(RULE_SETS) as RuleSetId[], 'Choose a rule set');

const BY_SIZE = new Map(
  Object.values(RULE_SETS).flatMap((each) => each.sizes.map(({ size }) => [size, each] as const)),
);

/** The rule set that a campaign's settings, a battle's set-up or a scenario names. */
export function ruleSetIn({ ruleSet }: { ruleSet?: RuleSetId }): RuleSet {
  return ruleSet === undefined ? USUAL_RULE_SET : RULE_SETS[ruleSet];
}

/** The rule set that troops or stored gear belong to, which their size tells. */
export function ruleSetFor({ size }: { size: Size }): RuleSet {
  return BY_SIZE.get(size) ?? USUAL_RULE_SET;
}
