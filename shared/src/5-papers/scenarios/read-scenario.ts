import type { z } from 'zod';
import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import { attempt, refuse } from '../../1-core/values/result';
import { validate } from '../../1-core/values/validate';
import { ALL_CONDITIONS } from '../../2-rules/catalogue/conditions';
import { abilitiesWith, boonsWith } from '../../2-rules/catalogue/custom';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { named, nearestName, unknownName } from '../../2-rules/catalogue/lookup';
import { MORALE_MODIFIERS } from '../../2-rules/catalogue/morale';
import { OFFICES } from '../../2-rules/catalogue/offices';
import { readAbility, readResource } from '../../2-rules/catalogue/picks';
import { RESOURCES } from '../../2-rules/catalogue/resources';
import { STRATEGIES } from '../../2-rules/catalogue/strategies';
import { TACTICS } from '../../2-rules/catalogue/tactics';
import { beginBattle, takeTheField } from '../../2-rules/engine/begin';
import { orderFaults } from '../../2-rules/engine/legality';
import {
  type BattleState,
  type BattleUnit,
  battleUnitSchema,
  type Order,
  type SideIndex,
} from '../../2-rules/engine/state';
import type { Scenario } from '../../2-rules/forecast/scenario';
import { sizeFor } from '../../2-rules/troops/head-count';
import { DEFAULT_HOUSE_RULES, type HouseRules, houseRulesSchema } from '../../2-rules/troops/house-rules';
import { type Leader, PROFICIENCIES } from '../../2-rules/troops/leader';
import { maxHpOf, SIZE_TABLE, SIZES, type Size } from '../../2-rules/troops/sizes';
import { ALIGNMENTS, TROOP_DEFAULTS } from '../../2-rules/troops/troops';
import { Unreadable } from '../roster/doubts';
import { readAlignment, readHd, readSize } from '../roster/values';
import { type ScenarioCommander, type ScenarioUnit, scenarioFileSchema } from './scenario-schema';

export const MAX_SCENARIO_LENGTH = 5_000_000;

/** Reads a scenario file's text. A fault is refused in one line that starts with its place. */
export function readScenario(text: string): Scenario {
  if (text.length > MAX_SCENARIO_LENGTH) refuse('A scenario can be 5 MB at most');
  return scenarioFrom(parseJson(text));
}

export function scenarioFrom(json: unknown): Scenario {
  const read = attempt(() => build(parse(json)));
  if (read.ok) return read.value;
  const place = read.failure.kind === 'refused' ? read.failure.field : undefined;
  return refuse(place ? `${place.replace(/\.(\d+)/g, '[$1]')}: ${read.failure.message}` : read.failure.message);
}

function parseJson(text: string): unknown {
  if (text.trim() === '') refuse('The scenario is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    const lineAt = (position: string): number => text.slice(0, Number(position)).split('\n').length;
    const cause = (error as Error).message.replace(
      /(?: in JSON)? at position (\d+).*/s,
      (_, at) => ` on line ${lineAt(at)}`,
    );
    return refuse(`The scenario is not valid JSON: ${cause.replace(/\s+/g, ' ')}`);
  }
}

function parse(json: unknown): z.output<typeof scenarioFileSchema> {
  if (typeof json !== 'object' || json === null || Array.isArray(json))
    refuse('A scenario is one { … } with two sides');
  const parsed = scenarioFileSchema.safeParse(json, { reportInput: true });
  if (parsed.success) return parsed.data;
  // A misspelt key also leaves the real one missing, and is the more useful thing to hear of.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (issue?.code === 'invalid_type' && typeof issue.input === 'string' && /^(number|boolean)$/.test(issue.expected)) {
    refuse(`${issue.message}, without quotes`, issue.path.join('.'));
  }
  if (issue?.code !== 'unrecognized_keys') return refuse(issue?.message ?? 'It cannot be read', issue?.path.join('.'));
  return refuse(unknownName(issue.message.split(' '), issue.keys[0] ?? '', 'a key here'), issue.path.join('.'));
}

function build(file: z.output<typeof scenarioFileSchema>): Scenario {
  const custom = file.customRules;
  const entries = ([0, 1] as const).flatMap((side) =>
    file.sides[side].units.map((unit, place) => ({ unit, side, at: `sides.${side}.units.${place}` })),
  );
  const sideOf = (side: SideIndex): BattleState['setup']['sides'][SideIndex] => {
    const { name = `Side ${side + 1}`, conditions, defense } = file.sides[side];
    return defined({ name, conditions: readConditions(conditions, `sides.${side}.conditions`), defense });
  };
  const state = beginBattle({
    rules: readRules(file.rules),
    custom,
    conditions: readConditions(file.conditions, 'conditions'),
    sides: [sideOf(0), sideOf(1)],
    units: entries.map(({ unit, side, at }) => readUnit(unit, side, custom, at)),
  });

  const orders = entries.flatMap(({ unit, at }, index) => readOrder(unit, index, at));
  const [fault] = orderFaults(state, orders).filter(({ unit }) => !entries[unit]?.unit.overruled);
  if (fault) refuse(`${fault.message} To allow it, add "overruled": true`, `${entries[fault.unit]?.at}.${fault.part}`);
  const auto = oneOf(['auto', 'fixed'], file.orders, 'a kind of orders', 'orders') === 'auto';
  return defined({ name: file.name, state, plan: auto ? { orders, auto: 'all' } : { orders } });
}

function readConditions(names: readonly string[], at: string): EntryId[] {
  return names.map((name, place) => named(ALL_CONDITIONS, name, 'a condition', `${at}.${place}`).id);
}

function oneOf<T extends string>(names: readonly T[], given: string, what: string, at: string): T {
  const list = names.map((name) => ({ name }));
  return named(list, given, what, at).name;
}

function readRules(given: z.output<typeof scenarioFileSchema>['rules']): HouseRules {
  const { shape } = houseRulesSchema;
  const pick = <T extends string>(key: Exclude<keyof HouseRules, 'partingAttack'>, options: readonly T[]): T =>
    oneOf(options, given[key] ?? DEFAULT_HOUSE_RULES[key], `a setting of ${key}`, `rules.${key}`);
  return {
    moraleDice: pick('moraleDice', shape.moraleDice.options),
    routChecks: pick('routChecks', shape.routChecks.options),
    fumble: pick('fumble', shape.fumble.options),
    resourceUpkeep: pick('resourceUpkeep', shape.resourceUpkeep.options),
    partingAttack: given.partingAttack ?? DEFAULT_HOUSE_RULES.partingAttack,
  };
}

function readUnit(given: ScenarioUnit, side: SideIndex, custom: CustomRule[], at: string): BattleUnit {
  const { commander, tactic: _tactic, strategy: _strategy, overruled: _overruled, ...rest } = given;
  const exemptions = [...ALL_CONDITIONS, ...abilitiesWith(custom), ...boonsWith(custom), ...RESOURCES];
  const unit = defined({
    ...TROOP_DEFAULTS,
    ...rest,
    side,
    size: sizeOf(given.size, `${at}.size`),
    hd: cell(given.hd, `${at}.hd`, (text) => readHd(text, {})),
    alignment: cell(given.alignment ?? TROOP_DEFAULTS.alignment, `${at}.alignment`, readAlignment, ALIGNMENTS),
    resources: given.resources.map((text, place) => readResource(text, `${at}.resources.${place}`)),
    abilities: given.abilities.map((text, place) => readAbility(text, custom, `${at}.abilities.${place}`)),
    leader: commander ? readLeader(commander, custom, `${at}.commander`) : undefined,
    exempt: given.exempt?.map((name, place) => named(exemptions, name, 'a rule', `${at}.exempt.${place}`).id),
    ticked: given.ticked?.map(
      (name, place) => named(MORALE_MODIFIERS, name, 'a Morale modifier', `${at}.ticked.${place}`).id,
    ),
  });
  const checked = attempt(() => {
    const combatant = validate(battleUnitSchema, unit);
    takeTheField(combatant);
    const most = maxHpOf(combatant);
    return (combatant.hp ?? 0) > most ? refuse(`${unit.name} has ${most} hp at most`, 'hp') : combatant;
  });
  if (checked.ok) return checked.value;
  const { failure } = checked;
  return refuse(failure.message, failure.kind === 'refused' && failure.field ? `${at}.${failure.field}` : at);
}

function sizeOf(given: string | number, at: string): Size {
  const names = SIZES.flatMap((size) => [size, ...SIZE_TABLE[size].names]);
  const size = cell(given, at, readSize, names);
  return typeof size === 'string' ? size : (sizeFor(size) ?? refuse('That is too few men for a unit', at));
}

/** Reads a value as a roster's cell is read. */
function cell<T>(given: string | number, at: string, read: (text: string) => T, names?: readonly string[]): T {
  try {
    return read(String(given));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const cause = `“${given}” ${error.message}`;
    return refuse(
      names && typeof given === 'string' ? `${cause}. The nearest is “${nearestName(names, given)}”` : cause,
      at,
    );
  }
}

function readLeader(given: ScenarioCommander, custom: CustomRule[], at: string): Leader {
  const { name = 'Commander', role, office = role, proficiencies, boons, ...rest } = given;
  const known = proficiencies.map(
    (each, place) => named(PROFICIENCIES, each, 'a proficiency', `${at}.proficiencies.${place}`).id,
  );
  return {
    ...rest,
    name,
    proficiencies: [...new Set(known)],
    boons: boons.map((boon, place) => named(boonsWith(custom), boon, 'a boon', `${at}.boons.${place}`).id),
    office: office ? named(OFFICES, office, 'an office', `${at}.${role ? 'role' : 'office'}`).id : null,
  };
}

function readOrder({ tactic, strategy, overruled }: ScenarioUnit, unit: number, at: string): Order[] {
  if (tactic === undefined && strategy === undefined) return [];
  return [
    defined({
      unit,
      tactic: tactic === undefined ? undefined : named(TACTICS, tactic, 'a tactic', `${at}.tactic`).id,
      strategy: strategy === undefined ? undefined : named(STRATEGIES, strategy, 'a strategy', `${at}.strategy`).id,
      overruled,
    }),
  ];
}
