import { z } from 'zod';
import { action } from '../campaign/action';
import { defined } from '../campaign/defined';
import { idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import type { War } from '../campaign/war';
import { writePick } from '../catalogue/picks';
import { changesBetween } from '../chronicle/changes';
import { checkedTroops } from './checked';
import { type Unit, unitSchema } from './records';
import { leavePayOrder } from './retire';
import { subjectsOf, unitToChange } from './selection';
import { maxHpOf } from './sizes';
import { type AbilityPick, troopsSchema } from './troops';
import { whyNotViable } from './viable';

const stateSchema = unitSchema
  .pick({
    polity: true,
    hp: true,
    wins: true,
    unpaidWeeks: true,
    arrears: true,
    potionsDrunk: true,
    disease: true,
    drained: true,
    fed: true,
    fought: true,
  })
  .extend({ status: z.enum(['active', 'routed']) });

/** The GM's hand on any part of a unit. All but its name is the outcome of play, so a change is logged as a ruling. */
export const editUnit = action(
  stateSchema.partial().extend({ unit: idOf('unit'), troops: troopsSchema.partial().default({}) }),
  (war, { unit: id, troops: changed, ...state }) => {
    const before = unitToChange(war, id);
    const edited = { ...before, ...defined(changed), ...defined(state) };
    // Troops given whole say that there is no creature by leaving it out.
    if (troopsSchema.safeParse(changed).success && !changed.creature) delete edited.creature;
    const after: Unit = { ...edited, ...checkedTroops(war, edited), hp: state.hp ?? hpAfterResizing(before, edited) };
    if (after.status === 'rebelled' && after.polity) after.status = 'active';
    checkState(after);
    const weakness = whyNotViable(before) ? null : whyNotViable(after);
    war.caution(weakness ? [weakness] : [], subjectsOf([before]));

    if (after.polity !== before.polity) {
      leavePayOrder(war, id);
      after.commander = null;
    }
    war.put(after);
    const about = subjectsOf([before, after]);
    if (after.name !== before.name) war.chronicle('army', `${before.name} is renamed ${after.name}.`, about);
    const changes = changesBetween(described(war, before), described(war, after));
    if (changes.length > 0) war.chronicle('ruling', `${after.name} is edited: ${changes.join('; ')}.`, about);
    return `Edit ${after.name}`;
  },
);

/** Current hp move by as much as the maximum, as they do when a unit levels. */
export function hpAfterResizing(before: Unit, after: Pick<Unit, 'size' | 'hd'>): number {
  const max = maxHpOf(after);
  return max === maxHpOf(before) ? before.hp : Math.min(max, Math.max(1, before.hp + max - maxHpOf(before)));
}

function checkState(unit: Unit): void {
  const max = maxHpOf(unit);
  if (unit.hp > max) refuse(`Its maximum is ${max} hp`, 'hp');
  if (unit.hp === 0 && max > 0)
    refuse('A unit under arms has at least 1 hp. Disband it to take it out of the war.', 'hp');
  if (unit.unpaidWeeks > 0 && unit.arrears === 0) {
    refuse('Only paying arrears lifts unpaid weeks, so enter what it is owed, or 0 weeks', 'arrears');
  }
}

function described(war: War, unit: Unit): Record<string, string | number> {
  const list = (picks: AbilityPick[]): string =>
    picks.map((pick) => writePick(pick, war.all('rule'))).join(', ') || 'none';
  const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');
  return {
    polity: unit.polity ? war.get(unit.polity).name : 'none',
    status: unit.status,
    Size: unit.size,
    HD: unit.hd,
    hp: unit.hp,
    AC: unit.ac,
    Morale: unit.morale,
    move: unit.move,
    alignment: unit.alignment,
    creature: unit.creature ?? 'none',
    resources: list(unit.resources),
    abilities: list(unit.abilities),
    wins: unit.wins,
    'unpaid weeks': unit.unpaidWeeks,
    arrears: unit.arrears,
    'potions to pay for': unit.potionsDrunk,
    disease: unit.disease ? `${unit.disease.cured ? 'mending' : 'sick'} at −${unit.disease.penalty}` : 'none',
    drained: yesOrNo(unit.drained),
    fed: yesOrNo(unit.fed),
    'fought today': yesOrNo(unit.fought),
  };
}
