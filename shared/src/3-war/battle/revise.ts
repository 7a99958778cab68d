import { plain } from '../../1-core/text/format';
import { defined } from '../../1-core/values/defined';
import { refuse } from '../../1-core/values/result';
import { checkConditions } from '../../2-rules/engine/begin';
import { MAX_UNITS_A_SIDE } from '../../2-rules/engine/state';
import { STRATEGIES } from '../../2-rules/entries/strategies';
import { entryOf } from '../../2-rules/model/lookup';
import { checkLeader } from '../../2-rules/rule-sets/schemas';
import { maxHpOf } from '../../2-rules/troops/sizes';
import { whyNotViable } from '../../2-rules/troops/viable';
import { checkedTroops } from '../army/checked';
import type { Draft } from '../campaign/draft';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { boonOf } from '../commanders/boons';
import { unitsIn } from '../forces/engagements';
import { automaticNames, bySide, SIDE_ROLES, UNNAMED_BATTLE, withAutomaticNames } from './naming';
import type { PlannedBattle, PlannedUnit, Throwaway } from './records';
import { unusedName } from './unused-name';

export function blankPlan(war: Draft): PlannedBattle {
  return {
    id: war.newId('battle'),
    status: 'planned',
    name: UNNAMED_BATTLE,
    place: null,
    conditions: [],
    sides: bySide((side) => ({
      name: SIDE_ROLES[side],
      auto: false,
      conditions: [],
      defense: side === 1 ? 'settlement' : null,
      members: [],
    })),
  };
}

/** Checks a changed plan, and stores it. */
export function revise(war: Draft, before: PlannedBattle, after: PlannedBattle): PlannedBattle {
  checkMembers(war, after);
  if (after.place) war.get(after.place);
  const checked = checkConditions({
    ruleSet: war.settings.ruleSet,
    rules: war.settings.houseRules,
    custom: [],
    units: [],
    conditions: after.conditions,
    sides: bySide((side) => ({ name: after.sides[side].name, conditions: after.sides[side].conditions })),
  });
  const sides = bySide((side) => ({
    ...after.sides[side],
    conditions: checked.sides[side].conditions,
    members: withThrowawaysNumbered(after.sides[side].members),
  }));
  const was = automaticNames(war, before);
  // A side's name may have crossed the field with it.
  const unwritten = before.sides.filter((_, side) => was.sides[side]).map(({ name }) => name);
  const automatic = {
    battle: after.name === UNNAMED_BATTLE || (was.battle && after.name === before.name),
    sides: bySide((side) => [...unwritten, SIDE_ROLES[side]].includes(sides[side].name)),
  };
  return war.put(withAutomaticNames(war, { ...after, conditions: checked.conditions, sides }, automatic));
}

export function checkedThrowaway(war: War, troops: Throwaway): Throwaway {
  const checked = checkedTroops(war, troops);
  if (troops.leader) checkLeader(ruleSetOf(war), troops.leader, 'troops.leader');
  const why = whyNotViable(troops);
  if (why) refuse(why, 'troops.size');
  if (troops.hp && troops.hp > maxHpOf(troops)) refuse(`${troops.name} has ${maxHpOf(troops)} hp at most`, 'troops.hp');
  const leader = troops.leader && {
    ...troops.leader,
    boons: troops.leader.boons.map((key) => boonOf(war, key).id),
  };
  return defined({ ...troops, ...checked, leader });
}

function checkMembers(war: War, battle: PlannedBattle): void {
  const seen = new Set<string>();
  for (const unit of unitsIn(battle)) {
    if (seen.has(unit)) refuse(`${war.get(unit).name} is already in this battle`, 'units');
    seen.add(unit);
  }
  for (const { name, members } of battle.sides) {
    if (members.length > MAX_UNITS_A_SIDE) {
      refuse(
        inWordsOf(
          war,
          `${name} would have ${plain(members.length)} {units}. A side can field ${MAX_UNITS_A_SIDE} at most`,
        ),
        'units',
      );
    }
    for (const { orders } of members) {
      if (orders?.tactic) entryOf(ruleSetOf(war).catalogue.tactics, orders.tactic, 'a tactic', 'orders.tactic');
      if (orders?.strategy) entryOf(STRATEGIES, orders.strategy, 'a strategy', 'orders.strategy');
    }
  }
}

/** A throwaway has no id, and an action names it by value, so no two on a side may be alike. */
function withThrowawaysNumbered(members: readonly PlannedUnit[]): PlannedUnit[] {
  const names = new Set(members.flatMap((member) => ('unit' in member ? [] : [member.name])));
  const kept = new Set<string>();
  return members.map((member) => {
    if ('unit' in member) return member;
    const name = kept.has(member.name) ? unusedName(member.name, names) : member.name;
    kept.add(name);
    names.add(name);
    return name === member.name ? member : { ...member, name };
  });
}
