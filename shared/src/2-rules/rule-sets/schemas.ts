import { z } from 'zod';
import { refuse } from '../../1-core/values/result';
import { ownTroopsSchema as massCombatTroops } from '../mass-combat/troops';
import type { Leader } from '../model/leader';
import { commonLeaderSchema } from '../model/leader';
import type { RuleSet, TroopRules } from '../model/rule-set';
import type { Troops } from '../model/troops';
import { commonTroopsSchema } from '../model/troops';
import { ownLeaderSchema as pathfinderLeader } from '../pathfinder/leaders';
import { ownTroopsSchema as pathfinderTroops } from '../pathfinder/troops';
import { RULE_SETS, ruleSetFor } from './rule-sets';

const ALL = Object.values(RULE_SETS);

export const sizeField = z.enum(
  ALL.flatMap(({ sizes }) => sizes.map(({ size }) => size)),
  'Choose a size',
);

/** Troops as they are stored, with room for the fields of any rule set. `checkTroops` holds them to their own. */
export const troopsSchema = commonTroopsSchema.extend({
  size: sizeField,
  ...massCombatTroops.partial().shape,
  ...pathfinderTroops.partial().shape,
}) satisfies z.ZodType<Troops>;

/** Troops as an action takes them: their size picks the rule set, which fills in what it can. */
export const troopsInputSchema = z.discriminatedUnion(
  'size',
  ALL.map(({ troops }) => troops.schema) as [TroopRules['schema']],
  'Choose a size',
) as unknown as z.ZodType<Troops, Pick<Troops, 'name' | 'size'> & Partial<Troops>>;

/** A commander as they are stored. `checkLeader` holds them to their rule set. */
export const leaderSchema = commonLeaderSchema.extend(pathfinderLeader.partial().shape) satisfies z.ZodType<Leader>;

/** Refuses troops of another game, or with a field that is missing or out of bounds. `at` leads the field's path. */
export function checkTroops(ruleSet: RuleSet, troops: Troops, at?: string): void {
  const theirs = ruleSetFor(troops);
  if (theirs !== ruleSet) {
    refuse(`${troops.name} is made for ${theirs.name}, and cannot be played under ${ruleSet.name}`, pathOf(at, 'size'));
  }
  const { spentAt, least } = ruleSet.morale;
  check(ruleSet.troops.schema, troops.morale === spentAt ? { ...troops, morale: least } : troops, at);
}

export function checkLeader(ruleSet: RuleSet, leader: Leader, at?: string): void {
  check(ruleSet.leaders.schema, leader, at);
}

function check(schema: z.ZodType, value: unknown, at?: string): void {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue) refuse(issue.message, pathOf(at, issue.path.join('.')));
}

function pathOf(at: string | undefined, field: string): string {
  return at ? `${at}.${field}` : field;
}
