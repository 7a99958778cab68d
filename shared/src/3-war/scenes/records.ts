import { z } from 'zod';
import { loggedRollSchema } from '../../1-core/figures/logged-roll';
import { dayField, nameField, noteField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { objectiveSchema, tallySchema } from '../battle/tally-records';
import { dropSchema } from './bombardment/records';
import { landingSchema, structureSchema } from './field/records';
import { combatantSchema } from './morale/records';
import { rankNamesSchema, rankSchema } from './ranks/records';
import { siegeEngineSchema } from './siege/records';
import { moraleModifierSchema } from './tables/records';
import { volleySchema } from './volleys/records';

const SCENE_STAGES = ['before', 'fighting', 'over'] as const;
export type SceneStage = (typeof SCENE_STAGES)[number];

export const MAX_OBJECTIVES = 30;
export const MAX_DEPARTED = 50;

/** A sentence in a scene's account. */
const accountLineSchema = z.object({
  text: z.string(),
  /** The name that it opens with, if it tells of a creature, a squad, an engine or a wall. */
  name: nameField.optional(),
  /** The unit that this was drawn from, and the commander that it is. They decide whether the players may read it. */
  about: z.array(z.union([idOf('unit'), idOf('commander')])),
});
export type AccountLine = z.infer<typeof accountLineSchema>;

export const sceneSchema = z.object({
  id: idOf('scene'),
  title: nameField,
  day: dayField,
  /** Its battle until that is concluded, and then the battle's report. With neither, it belongs to its day. */
  battle: idOf('battle').nullable(),
  report: idOf('report').nullable(),
  /** The GM's own telling, for the chronicle and the report. */
  story: noteField,
  /** Secret names that the GM lets the players read in this scene. */
  disclosed: z.array(nameField).max(1000).optional(),
  /** The names that only its battle held, and that were still secret when the battle was discarded. */
  unheardOf: z.array(nameField).optional(),
  stage: z.enum(SCENE_STAGES),
  closed: z.boolean(),
  /** Opened by mistake. It is closed and unlisted, and kept only because the chronicle names it. */
  discarded: z.boolean(),
  round: z.int().min(1),
  objectives: z.array(objectiveSchema).max(MAX_OBJECTIVES),
  /** The latest of each, ready to be repeated. */
  volley: volleySchema.nullable(),
  drop: dropSchema.nullable(),
  /** What the engines that have since gone elsewhere did here. */
  departed: z.array(accountLineSchema).max(MAX_DEPARTED),
  /** What happened, as it was told when the scene closed. Its engines may change afterwards. */
  account: z.array(accountLineSchema).nullable().optional(),
  volleysLoosed: z.int().min(0),
  objectsDropped: z.int().min(0),
  lastLog: idOf('sceneLog').nullable(),
});
export type Scene = z.infer<typeof sceneSchema>;

const logLineSchema = z.object({
  round: z.int().min(1),
  text: z.string(),
  roll: loggedRollSchema.optional(),
  /** Where a squad makes `roll` soldier by soldier: every die. */
  each: z.array(loggedRollSchema.pick({ rolled: true, typed: true }).extend({ passed: z.boolean() })).optional(),
  tone: z.enum(['success', 'failure', 'event']).optional(),
  landing: landingSchema.optional(),
});
export type LogLine = z.infer<typeof logLineSchema>;

/** What one action did in a scene. */
const sceneLogSchema = z.object({ id: idOf('sceneLog'), scene: idOf('scene'), lines: z.array(logLineSchema) });

export const sceneRecords = {
  present: {
    scene: sceneSchema,
    combatant: combatantSchema,
    structure: structureSchema,
    siegeEngine: siegeEngineSchema,
    tally: tallySchema,
    rank: rankSchema,
    rankNames: rankNamesSchema,
    moraleModifier: moraleModifierSchema,
  },
  history: { sceneLog: sceneLogSchema },
};

declare module '../campaign/records' {
  interface Features {
    scene: typeof sceneRecords;
  }
}
