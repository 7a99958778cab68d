import { z } from 'zod';
import { counted, plain } from '../../1-core/text/format';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { Subject } from '../campaign/chronicle';
import type { War } from '../campaign/war';
import { battleOf, isMarching } from './engagements';
import { labelOf, namesCounted, unitWord } from './labels';
import { isUnderArms } from './unit';
import type { Unit } from './unit-records';

export const MAX_UNITS_AT_ONCE = 2000;

export const unitsField = z
  .array(idOf('unit'))
  .min(1, 'Choose {a unit}')
  .max(MAX_UNITS_AT_ONCE, `Choose ${plain(MAX_UNITS_AT_ONCE)} {units} at most`)
  .transform((ids) => [...new Set(ids)]);

/** Why a unit cannot be changed now, and what would free it. */
export function whyLocked(war: War, unit: Unit): string | null {
  if (unit.mergedInto) return `${labelOf(war, unit)} was merged into ${labelOf(war, war.get(unit.mergedInto))}.`;
  if (!isUnderArms(unit)) return `${labelOf(war, unit)} is no longer under arms (${unit.status}). Restore it first.`;
  const battle = battleOf(war, unit.id);
  if (!battle) return null;
  return `${labelOf(war, unit)} is fighting in ${battle.name}. Conclude or discard that battle first.`;
}

export function unitToChange(war: War, id: Id<'unit'>): Unit {
  const unit = war.get(id);
  const why = whyLocked(war, unit);
  return why ? refuse(why) : unit;
}

export function haltedUnit(war: War, id: Id<'unit'>): Unit {
  const unit = unitToChange(war, id);
  if (isMarching(war, id)) refuse(`${labelOf(war, unit)} is on the march. Halt it, or wait until it arrives.`);
  return unit;
}

export function unitsToChange(war: War, ids: readonly Id<'unit'>[]): Unit[] {
  return ids.map((id) => unitToChange(war, id));
}

/** A few names, or else how many. Where only the GM will read them, `labelsOrCount` numbers the namesakes. */
export function namesOrCount(units: readonly Pick<Unit, 'name' | 'size'>[]): string {
  return units.length > 3 ? counted(units.length, unitWord(units)) : namesCounted(units);
}

export function subjectsOf(units: readonly Unit[]): (Subject | null)[] {
  return units.flatMap(({ id, polity }) => [id, polity]);
}
