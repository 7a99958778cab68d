import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import type { Order } from '@warledger/shared/2-rules/engine/state';
import type { UnitSummary, UnitView } from '@warledger/shared/2-rules/engine/view';

/** The enemies that a unit can reach, with those in the line before those in reserve. */
function reachOf(unit: UnitView, everyone: readonly UnitSummary[]): number[] {
  const reached = unit.targets.filter(({ fault }) => !fault).map((each) => each.unit);
  const inLine = reached.filter((each) => !everyone[each]?.reserve);
  return inLine.length > 0 ? inLine : reached;
}

function attack({ index }: UnitView, target: number): Order {
  return { unit: index, target, hold: undefined };
}

/** Each unit takes the enemy in its reach that has the fewest attackers so far. */
export function spreadOut(units: readonly UnitView[], everyone: readonly UnitSummary[]): Order[] {
  const attackers = new Map<number, number>();
  const countOn = (target: number): number => attackers.get(target) ?? 0;
  return units.flatMap((unit) => {
    const [target] = reachOf(unit, everyone).sort((a, b) => countOn(a) - countOn(b));
    if (target === undefined) return [];
    attackers.set(target, countOn(target) + 1);
    return attack(unit, target);
  });
}

export function allAttack(units: readonly UnitView[], target: number): Order[] {
  return units
    .filter(({ targets }) => targets.some(({ unit, fault }) => unit === target && !fault))
    .map((unit) => attack(unit, target));
}

/** For those that the rules allow to take it. */
export function allAdopt(units: readonly UnitView[], part: 'tactic' | 'strategy', id: EntryId): Order[] {
  const choicesOf = (unit: UnitView): UnitView['tactics'] => (part === 'tactic' ? unit.tactics : unit.strategies);
  return units
    .filter((unit) => choicesOf(unit).some((choice) => choice.id === id && !choice.fault))
    .map(({ index }) => ({ unit: index, [part]: id }));
}
