import { listed } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import { attempt, refuse } from '../../1-core/values/result';
import { validate } from '../../1-core/values/validate';
import { abilitiesWith, boonsWith } from '../../2-rules/catalogue/custom';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { readAbility, readResource } from '../../2-rules/catalogue/picks';
import { takeTheField } from '../../2-rules/engine/begin';
import type { BattleUnit, Order, SideIndex } from '../../2-rules/engine/state';
import { battleUnitSchema } from '../../2-rules/engine/state';
import type { Leader } from '../../2-rules/model/leader';
import { named } from '../../2-rules/model/lookup';
import type { RuleSet } from '../../2-rules/model/rule-set';
import { ALIGNMENTS } from '../../2-rules/model/troops';
import { RULE_SETS } from '../../2-rules/rule-sets/rule-sets';
import { maxHpOf } from '../../2-rules/troops/sizes';
import { readAlignment } from '../roster/values';
import { readCell } from './dialects/dialect';
import { DIALECTS } from './dialects/dialects';
import type { ScenarioCommander, ScenarioUnit } from './scenario-schema';

export function readUnit(
  ruleSet: RuleSet,
  given: ScenarioUnit,
  side: SideIndex,
  custom: readonly CustomRule[],
  at: string,
): BattleUnit {
  refuseForeignKeys(ruleSet, given, 'unitKeys', at);
  const { commander, tactic: _tactic, strategy: _strategy, overruled: _overruled, ...rest } = given;
  const { conditions, resources, moraleModifiers } = ruleSet.catalogue;
  const dialect = DIALECTS[ruleSet.id];
  const exemptions = [...conditions, ...abilitiesWith(ruleSet, custom), ...boonsWith(ruleSet, custom), ...resources];
  const fields = defined({
    ...rest,
    ...dialect.readFields(given, at),
    side,
    alignment: given.alignment && readCell(given.alignment, `${at}.alignment`, readAlignment, ALIGNMENTS),
    resources: given.resources.map((text, place) => readResource(ruleSet, text, `${at}.resources.${place}`)),
    abilities: given.abilities.map((text, place) => readAbility(ruleSet, text, custom, `${at}.abilities.${place}`)),
    leader: commander ? readLeader(ruleSet, commander, custom, `${at}.commander`) : undefined,
    exempt: given.exempt?.map((name, place) => named(exemptions, name, 'a rule', `${at}.exempt.${place}`).id),
    ticked: given.ticked?.map((name, place) =>
      moraleModifiers.length === 0
        ? refuse(`${ruleSet.name} has no Morale modifiers to tick`, `${at}.ticked`)
        : named(moraleModifiers, name, 'a Morale modifier', `${at}.ticked.${place}`).id,
    ),
  });
  return within(at, () => {
    const bare = validate(battleUnitSchema, { ...fields, ...validate(ruleSet.troops.schema, fields) });
    const unit = dialect.finishUnit?.(bare, given, custom) ?? bare;
    takeTheField(ruleSet, unit);
    const most = maxHpOf(unit);
    return (unit.hp ?? 0) > most ? refuse(`${unit.name} has ${most} hp at most`, 'hp') : unit;
  });
}

export function readLeader(
  ruleSet: RuleSet,
  given: ScenarioCommander,
  custom: readonly CustomRule[],
  at: string,
): Leader {
  refuseForeignKeys(ruleSet, given, 'commanderKeys', at);
  const { name = 'Commander', role, office = role } = given;
  const { boons = given.boons, ...own } = DIALECTS[ruleSet.id].readLeader(given, at);
  const leader = defined({
    ...given,
    ...own,
    name,
    boons: boons.map((boon, place) => named(boonsWith(ruleSet, custom), boon, 'a boon', `${at}.boons.${place}`).id),
    office: office
      ? named(ruleSet.catalogue.offices, office, 'an office', `${at}.${role ? 'role' : 'office'}`).id
      : null,
  });
  return within(at, () => validate(ruleSet.leaders.schema, leader));
}

export function readOrder(
  { catalogue }: RuleSet,
  { tactic, strategy, overruled }: ScenarioUnit,
  unit: number,
  at: string,
): Order[] {
  if (tactic === undefined && strategy === undefined) return [];
  return [
    defined({
      unit,
      tactic: tactic === undefined ? undefined : named(catalogue.tactics, tactic, 'a tactic', `${at}.tactic`).id,
      strategy:
        strategy === undefined ? undefined : named(catalogue.strategies, strategy, 'a strategy', `${at}.strategy`).id,
      overruled,
    }),
  ];
}

function refuseForeignKeys(ruleSet: RuleSet, given: object, keys: 'unitKeys' | 'commanderKeys', at: string): void {
  for (const other of Object.values(RULE_SETS)) {
    const key = Object.keys(DIALECTS[other.id][keys]).find((each) => each in defined(given));
    if (other === ruleSet || key === undefined) continue;
    const own = listed(Object.keys(DIALECTS[ruleSet.id][keys]).map((each) => `“${each}”`));
    refuse(
      `“${key}” belongs to ${other.name}, and this is read as ${ruleSet.name}, which has ${own}. For ${other.name}, write "ruleSet": "${other.id}"`,
      `${at}.${key}`,
    );
  }
}

/** A refusal's field is taken to lie under `at`. */
function within<T>(at: string, read: () => T): T {
  const result = attempt(read);
  if (result.ok) return result.value;
  const { failure } = result;
  return refuse(failure.message, failure.kind === 'refused' && failure.field ? `${at}.${failure.field}` : at);
}
