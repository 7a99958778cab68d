import { counted, listed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { RecordOf } from '../campaign/records';
import type { War } from '../campaign/war';
import { battleOf, marchOf } from '../forces/engagements';
import { namesCounted, unitWord } from '../forces/labels';
import type { Unit } from '../forces/unit-records';
import type { March, Spot } from '../realm/records';
import { givenSpot, standing } from '../realm/spots';

/** Puts units at a spot at once, or in the field. They leave any column that they are in. */
export function standAt(war: Draft, units: readonly Pick<Unit, 'id'>[], spot: Spot | null): void {
  const where = spot && givenSpot(war, spot);
  for (const { id } of units) {
    leaveMarch(war, id);
    const { quartered, ...unit } = war.get(id);
    // A unit is in reserve only until it leaves its quarters.
    war.put(standing({ ...unit, ...(quartered && where === unit.place && { quartered }) }, where));
  }
}

/** Takes a unit out of its column, if it is in one. It is then nowhere, until it is given a spot. */
function leaveMarch(war: Draft, unit: Id<'unit'>): void {
  const march = marchOf(war, unit);
  if (!march) return;
  const units = march.units.filter((id) => id !== unit);
  if (units.length > 0) war.patch(march.id, { units });
  else war.remove(march.id);
}

/** A battle that has begun holds the whole column of any unit in it. */
export function battleHolding(war: War, march: March): RecordOf<'battle'> | undefined {
  return march.units.map((unit) => battleOf(war, unit)).find((battle) => battle);
}

/** The units that have had no rest today, for a march. One that teleported is among them. */
export function marchedToday(war: War): Set<Id<'unit'>> {
  const marches = war.all('march').filter(({ marched, arrived, departs }) => (arrived ? departs : marched) === war.day);
  return new Set(marches.flatMap(({ units }) => units));
}

export function columnName(column: readonly Pick<Unit, 'name' | 'size'>[]): string {
  if (column.length <= 3) return namesCounted(column);
  return listed([
    ...column.slice(0, 2).map(({ name }) => name),
    counted(column.length - 2, `other ${unitWord(column)}`),
  ]);
}
