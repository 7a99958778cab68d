import type { EntryId } from '../../1-core/values/entry-ids';
import { groupedBy } from '../../1-core/values/groups';
import type { Id } from '../../1-core/values/ids';
import { attempt, refuse } from '../../1-core/values/result';
import type { SideIndex } from '../../2-rules/engine/state';
import { AMBUSH } from '../../2-rules/entries/conditions';
import { whyNotViable } from '../../2-rules/troops/viable';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { hasBegun, marchOf } from '../forces/engagements';
import { labelOf, someOf } from '../forces/labels';
import { whyLocked } from '../forces/selection';
import { isUnderArms } from '../forces/unit';
import type { Unit } from '../forces/unit-records';
import { requireInWar } from '../polity/standing';
import type { Spot } from '../realm/records';
import { spotName } from '../realm/spots';
import { areHostile, spotOf } from '../realm/whereabouts';
import { fieldOf } from './field-of';
import { bySide, politiesOfUnits, SIDES } from './naming';
import type { PlannedBattle } from './records';

/** Why each of these units cannot take the field, for those that cannot. No ruling sets these aside. */
export function unitFaults(war: War, units: readonly Unit[]): Map<Id<'unit'>, string> {
  const battles = war.all('battle').filter(hasBegun);
  const fighting = new Set(battles.flatMap(({ enlisted }) => enlisted.map(({ unit }) => unit)));
  const faultOf = (unit: Unit): string | null => {
    if (fighting.has(unit.id) || !isUnderArms(unit)) return whyLocked(war, unit);
    const standing = attempt(() => requireInWar(war, unit.polity));
    if (!standing.ok) return standing.failure.message;
    const weakness = whyNotViable(unit);
    return weakness && `${labelOf(war, unit)} is not viable. ${weakness}`;
  };
  const faults = new Map<Id<'unit'>, string>();
  for (const unit of units) {
    const fault = faultOf(unit);
    if (fault) faults.set(unit.id, fault);
  }
  return faults;
}

/** A unit is in one battle at a time, and fights only for a polity that is in the war. */
export function refuseEngaged(war: War, units: readonly Unit[]): void {
  const [fault] = unitFaults(war, units).values();
  if (fault) refuse(fault, 'units');
}

/** Why a plan cannot begin today, or null if it can. */
export function whyNotReady(war: War, battle: PlannedBattle): string | null {
  for (const side of SIDES) {
    const { name, members } = battle.sides[side];
    const units = plannedUnits(war, battle, side);
    const gone = units.filter((unit) => !isUnderArms(unit));
    if (members.length === 0) return inWordsOf(war, `${name} has no {units}. Each side needs at least one.`);
    const [fault] = unitFaults(war, gone.length === members.length ? gone : units.filter(isUnderArms)).values();
    if (fault) return fault;
  }
  return null;
}

/** Whether a side is starting the fight: it attacks, or it defends by springing an ambush. */
export function isAggressor(side: SideIndex, conditions: readonly EntryId[]): boolean {
  return side === 0 || conditions.includes(AMBUSH.id);
}

/** What the rules hold against units' joining a battle, one sentence for each cause. The GM may overrule each. */
export function joiningCautions(war: War, units: readonly Unit[], place: Spot | null, aggressor: boolean): string[] {
  const held = units.flatMap((unit) => causesAgainst(war, unit, place, aggressor).map((cause) => ({ unit, cause })));
  return [...groupedBy(held, ({ cause }) => cause)].map(([cause, alike]) => {
    const who = alike.map(({ unit }) => unit);
    return `${someOf(war, who)} ${who.length === 1 ? 'is' : 'are'} ${cause}.`;
  });
}

/** The campaign's units that a side names, whatever has become of them. */
export function plannedUnits(war: War, battle: PlannedBattle, side: SideIndex): Unit[] {
  return battle.sides[side].members.filter((member) => 'unit' in member).map(({ unit }) => war.get(unit));
}

export function fieldedUnits(war: War, battle: PlannedBattle, side: SideIndex): Unit[] {
  return plannedUnits(war, battle, side).filter(isUnderArms);
}

/** All that the GM must overrule for a plan to begin. */
export function planCautions(war: War, battle: PlannedBattle): string[] {
  const gone = SIDES.flatMap((side) => plannedUnits(war, battle, side)).filter((unit) => !isUnderArms(unit));
  return [...joiningCautions(war, gone, null, false), ...fieldCautions(war, battle)];
}

/** The part of that which concerns the units that will fight. */
export function fieldCautions(war: War, battle: PlannedBattle): string[] {
  const [attacking, defending] = bySide((side) =>
    politiesOfUnits(
      war,
      fieldedUnits(war, battle, side).map(({ id }) => id),
    ),
  );
  const units = SIDES.flatMap((side) =>
    joiningCautions(
      war,
      fieldedUnits(war, battle, side),
      fieldOf(war, battle),
      isAggressor(side, battle.sides[side].conditions),
    ),
  );
  return [...friendCautions(war, attacking, defending), ...units];
}

/** Where polities would fight themselves or their allies. */
export function friendCautions(war: War, ours: readonly Id<'polity'>[], theirs: readonly Id<'polity'>[]): string[] {
  return ours.flatMap((one) =>
    theirs
      .filter((other) => !areHostile(war, one, other))
      .map((other) =>
        one === other
          ? inWordsOf(war, `${war.get(one).name} has {units} on both sides.`)
          : `${war.get(one).name} and ${war.get(other).name} are allies.`,
      ),
  );
}

/** Each ends the sentence "It is …". */
function causesAgainst(war: War, unit: Unit, place: Spot | null, aggressor: boolean): string[] {
  if (unit.mergedInto) return [`merged into ${labelOf(war, war.get(unit.mergedInto))}, and will be left out`];
  if (!isUnderArms(unit)) return [`no longer under arms (${unit.status}), and will be left out`];
  const causes: string[] = [];
  if (unit.status === 'routed' && aggressor) {
    causes.push('routed, and may only defend until a Loyalty check is passed at an Upkeep');
  }
  const march = place && marchOf(war, unit.id);
  const spot = spotOf(war, unit);
  if (march && spot !== place) causes.push(`still on the march to ${spotName(war, march.to)}`);
  else if (place && spot && spot !== place) causes.push(`at ${spotName(war, spot)}, not at ${spotName(war, place)}`);
  return causes;
}
