import type { Unit } from '../army/records';
import { whyLocked } from '../army/selection';
import type { Id } from '../campaign/ids';
import { refuse } from '../campaign/result';
import type { War } from '../campaign/war';
import { AMBUSH } from '../catalogue/conditions';
import type { SideIndex } from '../engine/state';
import { areHostile, marchOf } from '../realm/whereabouts';
import { politiesOf, SIDES } from './naming';
import type { PlannedBattle } from './records';
import { takesTheField } from './state';

/** A unit is in one battle at a time. */
export function refuseEngaged(war: War, units: readonly Unit[]): void {
  for (const unit of units) {
    const why = whyLocked(war, unit);
    if (why) refuse(why, 'units');
  }
}

/** Whether a side is starting the fight: it attacks, or it defends by springing an ambush. */
export function isAggressor(side: SideIndex, conditions: readonly string[]): boolean {
  return side === 0 || conditions.includes(AMBUSH.name);
}

/** What the rules hold against a unit's joining a battle. The GM may overrule each. */
export function unitCautions(war: War, unit: Unit, place: Id<'place'> | null, aggressor: boolean): string[] {
  const cautions: string[] = [];
  if (unit.status === 'routed' && aggressor) {
    cautions.push(`${unit.name} is routed, and may only defend until it passes a Loyalty check at an Upkeep.`);
  }
  const march = marchOf(war, unit.id);
  if (place && march) cautions.push(`${unit.name} is still on the march to ${war.get(march.to).name}.`);
  if (place && unit.place && unit.place !== place) {
    cautions.push(`${unit.name} is at ${war.get(unit.place).name}, not at ${war.get(place).name}.`);
  }
  return cautions;
}

export function fieldedUnits(war: War, battle: PlannedBattle, side: SideIndex): Unit[] {
  return battle.sides[side].members.flatMap((member) =>
    'unit' in member && takesTheField(war, member) ? [war.get(member.unit)] : [],
  );
}

export function planCautions(war: War, battle: PlannedBattle): string[] {
  const [attacking = [], defending = []] = SIDES.map((side) =>
    politiesOf(
      war,
      fieldedUnits(war, battle, side).map(({ id }) => id),
    ),
  );
  const friends = attacking.flatMap((one) =>
    defending
      .filter((other) => !areHostile(war, one, other))
      .map((other) =>
        one === other
          ? `${war.get(one).name} has units on both sides.`
          : `${war.get(one).name} and ${war.get(other).name} are allies.`,
      ),
  );
  const units = SIDES.flatMap((side) =>
    fieldedUnits(war, battle, side).flatMap((unit) =>
      unitCautions(war, unit, battle.place, isAggressor(side, battle.sides[side].conditions)),
    ),
  );
  return [...friends, ...units];
}
