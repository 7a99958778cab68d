import { z } from 'zod';
import { dayField, whole } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import type { War } from '../campaign/war';

export const MOST_STORES = 9999;

/** Those inside are marked on the units themselves, and the wear on the place, which keeps it after the siege. */
const siegeSchema = z.object({
  id: idOf('siege'),
  place: idOf('place'),
  /** Who leads it. Its allies in the hex besiege with it. Null for rebels. */
  by: idOf('polity').nullable(),
  since: dayField,
  /** Weeks of stores that have been eaten. */
  eaten: whole(0, 1_000_000),
  /** Weeks that the GM has added to the stores, or taken from them. */
  ruled: whole(-1_000_000, 1_000_000),
  /** The place has offered to surrender, and waits for an answer. */
  offered: z.boolean(),
});
export type Siege = z.infer<typeof siegeSchema>;

export const siegeRecords = { present: { siege: siegeSchema }, history: {} };

declare module '../campaign/records' {
  interface Features {
    siege: typeof siegeRecords;
  }
}

export function siegeAt(war: War, place: Id<'place'> | null): Siege | undefined {
  return war.all('siege').find((siege) => siege.place === place);
}

export function isBesieged(war: War, place: Id<'place'>): boolean {
  return siegeAt(war, place) !== undefined;
}

/** The siege that has a unit shut inside. */
export function siegeHolding(war: War, unit: Id<'unit'>): Siege | undefined {
  const { besieged, place } = war.get(unit);
  return besieged && siegeAt(war, place);
}
