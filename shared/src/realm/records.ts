import { z } from 'zod';
import { dayField, nameField, whole } from '../campaign/fields';
import { idOf } from '../campaign/ids';

/** Anywhere that a unit can stand. With a polity and buildings it is a settlement. */
export const placeSchema = z.object({
  id: idOf('place'),
  name: nameField,
  polity: idOf('polity').nullable(),
  buildings: z.array(z.object({ name: nameField, count: whole(1, 999) })).max(200),
});
export type Place = z.infer<typeof placeSchema>;

export const marchSchema = z.object({
  id: idOf('march'),
  units: z.array(idOf('unit')),
  from: idOf('place').nullable(),
  to: idOf('place'),
  hexes: whole(1, 9999),
  departs: dayField,
  arrives: dayField,
});
export type March = z.infer<typeof marchSchema>;

export const realmRecords = { present: { place: placeSchema, march: marchSchema }, history: {} };
