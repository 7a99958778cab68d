import type { EntryId } from '../../1-core/values/entry-ids';
import { beginBattle } from '../../2-rules/engine/begin';
import type { BattleState, SideIndex } from '../../2-rules/engine/state';
import { overviewOf } from '../../2-rules/engine/view';
import { AMBUSH } from '../../2-rules/entries/conditions';
import type { War } from '../campaign/war';
import { otherSide } from './naming';
import type { PlannedBattle, PlannedUnit } from './records';
import { battleUnitFor, customRulesOf, setupOf } from './state';

/** What a unit on the field can be exempted from: all that bears on it, and the enemy's ambush. */
export function exemptable(state: BattleState, index: number): EntryId[] {
  const unit = overviewOf(state).detailOf(index);
  if (!unit) return [];
  const ambushed = state.setup.sides[otherSide(unit.side)].conditions.includes(AMBUSH.id);
  return ambushed ? [...unit.sources, AMBUSH.id] : unit.sources;
}

/** The same for a unit in a plan. The other side may still be empty, so the unit faces itself. */
export function exemptableIn(war: War, battle: PlannedBattle, side: SideIndex, member: PlannedUnit): EntryId[] {
  const units = [side, otherSide(side)].map((each) => battleUnitFor(war, member, each));
  return exemptable(beginBattle({ ...setupOf(war, battle), custom: customRulesOf(war, units), units }), 0);
}
