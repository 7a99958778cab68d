import type { z } from 'zod';
import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import { refuse } from '../../1-core/values/result';
import { beginBattle } from '../../2-rules/engine/begin';
import { orderFaults } from '../../2-rules/engine/legality';
import type { BattleState, SideIndex } from '../../2-rules/engine/state';
import type { Scenario } from '../../2-rules/forecast/scenario';
import type { HouseRules } from '../../2-rules/model/house-rules';
import { houseRulesSchema } from '../../2-rules/model/house-rules';
import { named } from '../../2-rules/model/lookup';
import type { RuleSet } from '../../2-rules/model/rule-set';
import { RULE_SETS, USUAL_RULE_SET } from '../../2-rules/rule-sets/rule-sets';
import { isObject, oneOf, parseJson, parseWith, sayingWhere } from '../json/read-json';
import { readOrder, readUnit } from './read-unit';
import { type rulesSchema, scenarioFileSchema } from './scenario-schema';

export const MAX_SCENARIO_LENGTH = 5_000_000;

/** Reads a scenario file's text. A fault is refused in one line that starts with its place. */
export function readScenario(text: string): Scenario {
  if (text.length > MAX_SCENARIO_LENGTH) refuse('A scenario can be 5 MB at most');
  return scenarioFrom(parseJson(text, 'scenario'));
}

export function scenarioFrom(json: unknown): Scenario {
  if (!isObject(json)) refuse('A scenario is one { … } with two sides');
  return sayingWhere(() => build(parseWith(scenarioFileSchema, json)));
}

function build(file: z.output<typeof scenarioFileSchema>): Scenario {
  const ruleSet = readRuleSet(file.ruleSet);
  const custom = file.customRules;
  const entries = ([0, 1] as const).flatMap((side) =>
    file.sides[side].units.map((unit, place) => ({ unit, side, at: `sides.${side}.units.${place}` })),
  );
  const sideOf = (side: SideIndex): BattleState['setup']['sides'][SideIndex] => {
    const { name = `Side ${side + 1}`, conditions, defense } = file.sides[side];
    return defined({ name, conditions: readConditions(ruleSet, conditions, `sides.${side}.conditions`), defense });
  };
  const state = beginBattle({
    ...(file.ruleSet !== undefined && { ruleSet: ruleSet.id }),
    rules: readRules(ruleSet, file.rules),
    custom,
    conditions: readConditions(ruleSet, file.conditions, 'conditions'),
    sides: [sideOf(0), sideOf(1)],
    units: entries.map(({ unit, side, at }) => readUnit(ruleSet, unit, side, custom, at)),
  });

  const orders = entries.flatMap(({ unit, at }, index) => readOrder(ruleSet, unit, index, at));
  const [fault] = orderFaults(state, orders).filter(({ unit }) => !entries[unit]?.unit.overruled);
  if (fault) refuse(`${fault.message} To allow it, add "overruled": true`, `${entries[fault.unit]?.at}.${fault.part}`);
  const auto = oneOf(['auto', 'fixed'], file.orders, 'a kind of orders', 'orders') === 'auto';
  return defined({ name: file.name, state, plan: auto ? { orders, auto: 'all' } : { orders } });
}

function readConditions({ catalogue }: RuleSet, names: readonly string[], at: string): EntryId[] {
  return names.map((name, place) => named(catalogue.conditions, name, 'a condition', `${at}.${place}`).id);
}

export function readRuleSet(name: string | undefined): RuleSet {
  const choices = Object.values(RULE_SETS).map((ruleSet) => ({ name: ruleSet.id, ruleSet }));
  return name === undefined ? USUAL_RULE_SET : named(choices, name, 'a rule set', 'ruleSet').ruleSet;
}

/** One that the rule set does not offer is checked, and then left as it usually is. */
export function readRules({ houseRules }: RuleSet, given: z.output<typeof rulesSchema>): HouseRules {
  const { usual, offered } = houseRules;
  const { shape } = houseRulesSchema;
  const pick = <T extends string>(key: Exclude<keyof HouseRules, 'partingAttack'>, options: readonly T[]): T =>
    oneOf(options, given[key] ?? usual[key], `a setting of ${key}`, `rules.${key}`);
  const read: HouseRules = {
    moraleDice: pick('moraleDice', shape.moraleDice.options),
    routChecks: pick('routChecks', shape.routChecks.options),
    fumble: pick('fumble', shape.fumble.options),
    resourceUpkeep: pick('resourceUpkeep', shape.resourceUpkeep.options),
    partingAttack: given.partingAttack ?? usual.partingAttack,
  };
  return { ...usual, ...Object.fromEntries(offered.map((key) => [key, read[key]])) };
}
