import { z } from 'zod';
import { hexField } from '../../1-core/hexes/hex';
import { entryIdField } from '../../1-core/values/entry-ids';
import { bpField, dayField, nameField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { BUILDING_EFFECTS, buildingKeySchema } from '../../2-rules/catalogue/building-effects';
import { DEFENSE_PARTS } from '../../2-rules/model/defense';

/** Of the buildings in one place. */
export const MOST_ALIKE = 999;
export const MOST_KINDS = 200;

/** What siege engines have worn from a place's Defense. They never wear the water. */
export const wearSchema = z.object({ walls: whole(0, 99_999), other: whole(0, 99_999) });
export type Wear = z.infer<typeof wearSchema>;

/** Anywhere that a unit can stand. With a polity and buildings it is a settlement. */
const placeSchema = z.object({
  id: idOf('place'),
  name: nameField,
  polity: idOf('polity').nullable(),
  buildings: z.array(z.object({ key: buildingKeySchema, count: whole(1, MOST_ALIKE) })).max(MOST_KINDS),
  /** Where it is pinned on the map. A hex holds one place at most. */
  hex: hexField.optional(),
  /** It lasts until it is repaired. */
  wear: wearSchema.optional(),
  /** A camp that a column made, which goes once it is deserted. It stays if the GM edits it or writes about it. */
  makeshift: z.literal(true).optional(),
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

/** Where something is: at a place, or in a hex of the map. */
export const spotSchema = z.union([idOf('place'), hexField], 'Choose a place or a hex');
export type Spot = z.infer<typeof spotSchema>;

const TERRAIN_LIMITS = 'Enter a factor from 0.1 to 4';

export const GOING = { least: 0.1, most: 4 };

export const distanceFields = {
  hexes: whole(1, 9999),
  /** Multiplies a column's Speed. */
  terrain: z.number(TERRAIN_LIMITS).min(GOING.least, TERRAIN_LIMITS).max(GOING.most, TERRAIN_LIMITS),
};

/** What the GM last said of the way between two places, for marches that are not on a map. */
const distanceSchema = z.object({ id: idOf('distance'), places: z.array(idOf('place')).length(2), ...distanceFields });
export type Distance = Pick<z.infer<typeof distanceSchema>, keyof typeof distanceFields>;

/** How a column travels, which decides what each hex costs it. */
const GAITS = ['foot', 'flight', 'amphibious', 'aquatic', 'ships'] as const;
export type Gait = (typeof GAITS)[number];

const MOST_WAYPOINTS = 30;
export const waypointsField = z.array(hexField).max(MOST_WAYPOINTS, `Give ${MOST_WAYPOINTS} waypoints at most`);

const courseSchema = z.object({
  /** The hex that the column last entered. */
  hex: hexField,
  /** The direction of each step that is left, a digit to a step, since every day of a march stores them again. */
  steps: z.string().regex(/^[0-5]*$/),
  /** What it has paid toward the next step, as an exact fraction such as `7/3`. */
  spent: z.string().regex(/^\d{1,60}(\/[1-9]\d{0,59})?$/),
  /** The waypoints that are still ahead. */
  via: waypointsField,
  gait: z.enum(GAITS),
});
export type Course = z.infer<typeof courseSchema>;

/** While units are in a column, the march says where they are, and they have no spot of their own. */
const marchSchema = z.object({
  id: idOf('march'),
  units: z.array(idOf('unit')),
  from: spotSchema.nullable(),
  to: spotSchema,
  /** Its whole length. */
  hexes: whole(1, 10_000_000),
  terrain: distanceFields.terrain,
  /** Hexes behind it. */
  covered: z.number().min(0),
  /** Its way across the map. A march without one goes by distance alone. */
  course: courseSchema.optional(),
  /** Off the map, where a meeting has stopped it, until it moves again. */
  camp: idOf('place').optional(),
  departs: dayField,
  /** The last day that it spent on the march. */
  marched: dayField.optional(),
  /** A finished march is kept until the day of its arrival ends, as news. */
  arrived: z.boolean(),
});
export type March = z.infer<typeof marchSchema>;

/** Units that marched into a meeting, and their last hex, or off the map the start of their road. */
const approachSchema = z.object({ units: z.array(idOf('unit')), from: spotSchema.nullable() });
export type Approach = z.infer<typeof approachSchema>;

/** It holds every unit at its spot until the GM has settled it. */
const meetingSchema = z.object({
  id: idOf('meeting'),
  spot: spotSchema,
  day: dayField,
  entered: z.array(approachSchema),
});
export type Meeting = z.infer<typeof meetingSchema>;

/** The GM has ruled that a huge unit strips the land where it stands. Marching ends the ruling. */
const forageSchema = z.object({ id: idOf('forage'), unit: idOf('unit'), weeksLeft: whole(0, 3) });

export const realmRecords = {
  present: {
    place: placeSchema,
    building: buildingSchema,
    distance: distanceSchema,
    march: marchSchema,
    meeting: meetingSchema,
    forage: forageSchema,
  },
  history: {},
};

declare module '../campaign/records' {
  interface Features {
    realm: typeof realmRecords;
  }
}
