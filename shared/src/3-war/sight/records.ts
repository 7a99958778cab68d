import { z } from 'zod';
import { hexField } from '../../1-core/hexes/hex';
import { dayField, nameField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';

export const SIGHTED_KINDS = ['foot', 'riders', 'fliers'] as const;

export const sightingSchema = z.object({
  id: idOf('sighting'),
  /** Null for one that the GM has planted. */
  unit: idOf('unit').nullable(),
  /** A hex, or off the map a place's name, which outlasts the place. A rumour may have neither. */
  where: z.union([hexField, nameField]).nullable(),
  /** Counted as the days that have passed, so what is seen in the course of the first day bears 1. Old news is below 0. */
  day: whole(-10_000_000, 10_000_000),
  polity: idOf('polity').nullable(),
  kind: z.enum(SIGHTED_KINDS),
  /** Null where no number is given. */
  men: whole(1, 1_000_000).nullable(),
  /** The GM's description, in place of the kind. It is kept when the unit is seen again. */
  words: nameField.nullable(),
  /** The day on which the GM changed it. No look corrects it until time has passed. */
  changed: dayField.optional(),
  /** It stands at one of the players' settlements, as their chronicle has told them. */
  atTheGates: z.literal(true).optional(),
});
export type Sighting = z.infer<typeof sightingSchema>;

export const sightRecords = { present: { sighting: sightingSchema }, history: {} };

declare module '../campaign/records' {
  interface Features {
    sight: typeof sightRecords;
  }
}
