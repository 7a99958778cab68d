import { z } from 'zod';
import { hexField } from '../../1-core/hexes/hex';
import { dayField, nameField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { FATES } from '../../2-rules/engine/outcome';
import { resultSchema, setupSchema, sideIndexSchema } from '../../2-rules/engine/state';
import { sizeField } from '../../2-rules/rule-sets/schemas';
import { REVEALS } from '../forces/unit-records';
import { AFTERMATH_STEPS, COMMANDER_FATES, LASTING_STEPS, PLACE_STEPS } from './fates';
import { scenesAccountSchema } from './scenes-account';

const count = z.int().min(0);

/** Whole counts from a forecast, which add up to the trials. */
export const oddsSchema = z.object({ trials: z.int().min(1), wins: z.tuple([count, count]), draws: count });
export type Odds = z.infer<typeof oddsSchema>;

/** A unit as it fought. Its place in `forces` is its number in the setup and in the phases' events. */
const reportedUnitSchema = z.object({
  side: sideIndexSchema,
  /** Null for a throwaway. */
  unit: idOf('unit').nullable(),
  name: nameField,
  polity: idOf('polity').nullable(),
  size: sizeField,
  commander: z
    .object({
      id: idOf('commander').nullable(),
      name: nameField,
      fate: z.enum(COMMANDER_FATES).optional(),
      /** Who holds one that was captured. */
      captor: idOf('polity').nullable().optional(),
    })
    .nullable(),
  hpBefore: count,
  /** As it left the field, before the aftermath. */
  hpAfter: count,
  maxHp: count,
  /** As the battle began, and then after each round. Null until it took the field. */
  hpByRound: z.array(count.nullable()),
  fate: z.enum(FATES),
  /** Those that took effect on it, if any did. */
  lasting: z.array(z.enum(LASTING_STEPS)).optional(),
  /** The number of the unit that made it, if it is spawn. */
  spawnOf: count.optional(),
  /** What the players knew of it once the battle was over. */
  revealed: z.enum(REVEALS),
});
export type ReportedUnit = z.infer<typeof reportedUnitSchema>;

/** What one polity lost: the price of troops and gear, and points of its attributes. None is negative. */
const costSchema = z.object({
  polity: idOf('polity'),
  name: nameField,
  bp: count,
  economy: count,
  loyalty: count,
  stability: count,
});
export type Cost = z.infer<typeof costSchema>;

const reportSideSchema = z.object({
  name: nameField,
  polities: z.array(z.object({ id: idOf('polity'), name: nameField })),
});

/** A battle once it is over, with every name as it then was. */
export const reportSchema = resultSchema.extend({
  id: idOf('report'),
  name: nameField,
  day: dayField,
  /** The place's name. */
  place: nameField.nullable(),
  /** Where on the map it was fought, at a place or not. */
  hex: hexField.optional(),
  sides: z.tuple([reportSideSchema, reportSideSchema]),
  forces: z.array(reportedUnitSchema),
  /** The house rules, the conditions as it began, and every unit's troops and leader. */
  setup: setupSchema,
  rounds: count,
  odds: oddsSchema.nullable(),
  phases: z.array(idOf('phase')),
  /** Each text is a sentence about its unit. A `ruling` is where the GM went against the rules or the dice. */
  aftermath: z.array(
    z.object({ force: count, step: z.enum(AFTERMATH_STEPS), text: z.string(), ruling: z.literal(true).optional() }),
  ),
  /** What became of the place. A line that is not ticked was waived, and `about` are the polities whose affair it is. */
  placeFate: z
    .array(
      z.object({ step: z.enum(PLACE_STEPS), text: z.string(), ticked: z.boolean(), about: z.array(idOf('polity')) }),
    )
    .optional(),
  cost: z.array(costSchema),
  scenes: scenesAccountSchema.nullable(),
});
export type Report = z.infer<typeof reportSchema>;
