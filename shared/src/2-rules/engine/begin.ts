import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import { refuse } from '../../1-core/values/result';
import { AMBUSH } from '../entries/conditions';
import type { Condition } from '../model/entry';
import type { StoredFighter } from '../model/fighter-state';
import { entryOf } from '../model/lookup';
import type { RuleSet } from '../model/rule-set';
import { inWords } from '../model/words';
import { ruleSetIn } from '../rule-sets/rule-sets';
import { checkLeader, checkTroops } from '../rule-sets/schemas';
import { maxHpOf, ratingOf, SIZE_TABLE } from '../troops/sizes';
import { type BattleState, type BattleUnit, MAX_UNITS_A_SIDE, type Setup, type SideIndex } from './state';

/** A battle about to begin. It refuses a set-up that cannot be fought, with the cause. */
export function beginBattle(given: Setup): BattleState {
  const setup = checkConditions(given);
  const { units: many } = ruleSetIn(setup).words;
  setup.sides.forEach(({ name }, side) => {
    const count = setup.units.filter((unit) => unit.side === side).length;
    if (count === 0) refuse(`${name} has no ${many}. Each side needs at least one`, `sides.${side}`);
    if (count > MAX_UNITS_A_SIDE) refuse(`A side can field ${MAX_UNITS_A_SIDE} ${many} at most`, `sides.${side}`);
  });
  const ambush = setup.sides.some(({ conditions }) => conditions.includes(AMBUSH.id));
  const units = setup.units.map((unit) => takeTheField(ruleSetIn(setup), unit));
  return {
    setup,
    progress: { round: 1, phase: ambush ? 'ambush' : 'tactics', sides: [{}, {}], units },
  };
}

export function takeTheField(ruleSet: RuleSet, unit: BattleUnit): StoredFighter {
  checkTroops(ruleSet, unit);
  if (unit.leader) checkLeader(ruleSet, unit.leader, 'commander');
  if (ratingOf(unit) === 0) {
    const soldiers = ruleSet.troops.soldiersInWords(unit);
    refuse(
      `${unit.name} is not viable: at ${SIZE_TABLE[unit.size].label}, soldiers of ${soldiers} are too few. Make it larger`,
    );
  }
  return defined({
    hp: Math.min(unit.hp ?? Number.POSITIVE_INFINITY, maxHpOf(unit)),
    reserve: unit.reserve || undefined,
  });
}

/** The set-up with each condition listed once. It refuses those that are misplaced, or that clash. */
export function checkConditions(setup: Setup): Setup {
  const ruleSet = ruleSetIn(setup);
  const side = (index: SideIndex): Setup['sides'][SideIndex] => ({
    ...setup.sides[index],
    conditions: checkedList(ruleSet, setup.sides[index].conditions, 'side', `sides.${index}.conditions`),
  });
  const sides: Setup['sides'] = [side(0), side(1)];
  if (sides.every(({ conditions }) => conditions.includes(AMBUSH.id))) {
    refuse('Only one side can lie in ambush', 'sides.1.conditions');
  }
  return { ...setup, conditions: checkedList(ruleSet, setup.conditions, 'field', 'conditions'), sides };
}

function checkedList(ruleSet: RuleSet, given: readonly EntryId[], scope: Condition['scope'], field: string): EntryId[] {
  const ids = given.map((id, place) => {
    const condition = entryOf(ruleSet.catalogue.conditions, id, 'a condition', `${field}.${place}`);
    if (condition.scope === scope) return id;
    const owner =
      scope === 'field' ? 'one side: set it on that side' : 'the whole field: set it there, and exempt {units}';
    return refuse(`${condition.name} belongs to ${inWords(ruleSet.words, owner)}`, `${field}.${place}`);
  });
  const clash = conditionClash(ruleSet, ids);
  return clash ? refuse(clash, field) : [...new Set(ids)];
}

/** Why these conditions cannot hold together, or null if they can. */
export function conditionClash({ catalogue }: RuleSet, ids: readonly EntryId[]): string | null {
  const chosen = catalogue.conditions.filter(({ id, oneOf }) => oneOf && ids.includes(id));
  for (const first of chosen) {
    const second = chosen.find((other) => other !== first && other.oneOf === first.oneOf);
    if (second) return `${first.name} and ${second.name} cannot both hold: choose one`;
  }
  return null;
}
