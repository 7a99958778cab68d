import { z } from 'zod';
import { whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import type { War } from '../campaign/war';

/** Hundredths at the finest, so that a march can be reckoned exactly. */
function decimal(least: number, most: number): z.ZodNumber {
  const error = `Enter a number from ${least} to ${most}, with two decimals at most`;
  return z.number({ error }).min(least, { error }).max(most, { error }).multipleOf(0.01, { error });
}

/** Entering a hex costs 1 divided by its terrain's factor. A factor of 0 makes it impassable. */
const factor = decimal(0, 4);

/** The figures of the map, of sieges and of sightings. They are our own, so a GM may change each. */
export const mapFiguresSchema = z.object({
  plains: factor,
  hills: factor,
  forest: factor,
  desert: factor,
  jungle: factor,
  marsh: factor,
  mountains: factor,
  water: factor,
  roadTimes: decimal(1, 4),
  roadAtMost: decimal(0.1, 8),
  riverCost: decimal(0, 20),
  supplyRange: whole(0, 300),
  storeWeeks: whole(0, 520),
  granaryWeeks: whole(0, 520),
  wearDie: whole(1, 100),
  repairPrice: whole(0, 1000),
  hungerPenalty: whole(0, 20),
  sight: whole(0, 20),
  keenSight: whole(0, 20),
  scoutSight: whole(0, 20),
  scoutPace: decimal(0.1, 1),
});
export type MapRules = z.infer<typeof mapFiguresSchema>;

export const MAP_RULES: MapRules = {
  plains: 1,
  hills: 0.75,
  forest: 0.5,
  desert: 0.5,
  jungle: 0.25,
  marsh: 0.25,
  mountains: 0.25,
  water: 0,
  roadTimes: 2,
  roadAtMost: 1.5,
  riverCost: 1,
  supplyRange: 12,
  storeWeeks: 4,
  granaryWeeks: 4,
  wearDie: 4,
  repairPrice: 1,
  hungerPenalty: 2,
  sight: 1,
  keenSight: 2,
  scoutSight: 1,
  scoutPace: 0.5,
};

/** A campaign has this record once its GM has changed a figure. */
export const mapRulesSchema = mapFiguresSchema.extend({ id: idOf('mapRules') });

export function mapRulesOf(war: War): MapRules {
  return war.all('mapRules')[0] ?? MAP_RULES;
}
