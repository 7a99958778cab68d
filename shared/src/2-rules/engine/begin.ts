import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import { refuse } from '../../1-core/values/result';
import { ALL_CONDITIONS, AMBUSH, conditionClash } from '../catalogue/conditions';
import type { Condition } from '../catalogue/entry';
import type { StoredFighter } from '../catalogue/fighter-state';
import { entryOf } from '../catalogue/lookup';
import { maxHpOf, unitHdOf } from '../troops/sizes';
import { type BattleState, type BattleUnit, MAX_UNITS_A_SIDE, type Setup, type SideIndex } from './state';

/** A battle about to begin. It refuses a set-up that cannot be fought, with the cause. */
export function beginBattle(given: Setup): BattleState {
  const setup = checkConditions(given);
  setup.sides.forEach(({ name }, side) => {
    const count = setup.units.filter((unit) => unit.side === side).length;
    if (count === 0) refuse(`${name} has no units. Each side needs at least one`, `sides.${side}`);
    if (count > MAX_UNITS_A_SIDE) refuse(`A side can field ${MAX_UNITS_A_SIDE} units at most`, `sides.${side}`);
  });
  const ambush = setup.sides.some(({ conditions }) => conditions.includes(AMBUSH.id));
  return {
    setup,
    progress: { round: 1, phase: ambush ? 'ambush' : 'tactics', sides: [{}, {}], units: setup.units.map(takeTheField) },
  };
}

export function takeTheField(unit: BattleUnit): StoredFighter {
  if (unitHdOf(unit) === 0) {
    refuse(`${unit.name} is not viable: at Size ${unit.size}, soldiers of ${unit.hd} HD are too few. Make it larger`);
  }
  return defined({
    hp: Math.min(unit.hp ?? Number.POSITIVE_INFINITY, maxHpOf(unit)),
    reserve: unit.reserve || undefined,
  });
}

/** The set-up with each condition listed once. It refuses those that are misplaced, or that clash. */
export function checkConditions(setup: Setup): Setup {
  const side = (index: SideIndex): Setup['sides'][SideIndex] => ({
    ...setup.sides[index],
    conditions: checkedList(setup.sides[index].conditions, 'side', `sides.${index}.conditions`),
  });
  const sides: Setup['sides'] = [side(0), side(1)];
  if (sides.every(({ conditions }) => conditions.includes(AMBUSH.id))) {
    refuse('Only one side can lie in ambush', 'sides.1.conditions');
  }
  return { ...setup, conditions: checkedList(setup.conditions, 'field', 'conditions'), sides };
}

function checkedList(given: readonly EntryId[], scope: Condition['scope'], field: string): EntryId[] {
  const ids = given.map((id, place) => {
    const condition = entryOf(ALL_CONDITIONS, id, 'a condition', `${field}.${place}`);
    if (condition.scope === scope) return id;
    const owner =
      scope === 'field' ? 'one side: set it on that side' : 'the whole field: set it there, and exempt units';
    return refuse(`${condition.name} belongs to ${owner}`, `${field}.${place}`);
  });
  const clash = conditionClash(ids);
  return clash ? refuse(clash, field) : [...new Set(ids)];
}
