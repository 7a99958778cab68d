import { z } from 'zod';
import { hexField } from '../../1-core/hexes/hex';
import { entryIdField } from '../../1-core/values/entry-ids';
import { bpField, dayField, nameField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { BUILDING_EFFECTS, buildingKeySchema } from '../../2-rules/catalogue/building-effects';
import { DEFENSE_PARTS } from '../../2-rules/troops/defense';

/** Of the buildings in one place. */
export const MOST_ALIKE = 999;
export const MOST_KINDS = 200;

/** Anywhere that a unit can stand. With a polity and buildings it is a settlement. */
export const placeSchema = z.object({
  id: idOf('place'),
  name: nameField,
  polity: idOf('polity').nullable(),
  buildings: z.array(z.object({ key: buildingKeySchema, count: whole(1, MOST_ALIKE) })).max(MOST_KINDS),
  /** Where it is pinned on the map. A hex holds one place at most. */
  hex: hexField.optional(),
  /** Where a camp lies: so many hexes from each of two places. */
  road: z
    .array(z.object({ place: idOf('place'), hexes: z.number().min(0) }))
    .length(2)
    .optional(),
});
export type Place = z.infer<typeof placeSchema>;

export const buildingFiguresSchema = z.object({
  price: bpField,
  defense: whole(0, 99),
  part: z.enum(DEFENSE_PARTS),
  /** Absent where they are those of the standard building. */
  effects: BUILDING_EFFECTS.schema.optional(),
});

/** The GM's own figures for a standard building, or a building of the GM's own. */
const buildingSchema = z.union([
  buildingFiguresSchema.extend({ id: idOf('building'), standard: entryIdField }),
  buildingFiguresSchema.extend({ id: idOf('building'), name: nameField }),
]);

const TERRAIN_LIMITS = 'Enter a factor from 0.1 to 4';

export const marchSchema = z.object({
  id: idOf('march'),
  units: z.array(idOf('unit')),
  from: idOf('place').nullable(),
  to: idOf('place'),
  hexes: whole(1, 9999),
  /** Multiplies the column's Speed. */
  terrain: z.number(TERRAIN_LIMITS).min(0.1, TERRAIN_LIMITS).max(4, TERRAIN_LIMITS),
  /** Hexes behind it. */
  covered: z.number().min(0),
  departs: dayField,
  /** A finished march is kept until the day of its arrival ends, as news. */
  arrived: z.boolean(),
});
export type March = z.infer<typeof marchSchema>;

/** The GM has ruled that a huge unit strips the land where it stands. Marching ends the ruling. */
const forageSchema = z.object({ id: idOf('forage'), unit: idOf('unit'), weeksLeft: whole(0, 3) });

export const realmRecords = {
  present: { place: placeSchema, building: buildingSchema, march: marchSchema, forage: forageSchema },
  history: {},
};

declare module '../campaign/records' {
  interface Features {
    realm: typeof realmRecords;
  }
}
