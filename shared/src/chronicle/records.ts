import { z } from 'zod';
import { dayField, noteField } from '../campaign/fields';
import { idOf } from '../campaign/ids';

export const TOPICS = ['army', 'commanders', 'realm', 'upkeep', 'march', 'battle', 'scene', 'ruling', 'note'] as const;
export type Topic = (typeof TOPICS)[number];

const subjectSchema = z.union([idOf('polity'), idOf('unit'), idOf('commander'), idOf('report'), idOf('scene')]);
export type Subject = z.infer<typeof subjectSchema>;

export const entrySchema = z.object({
  id: idOf('entry'),
  day: dayField,
  topic: z.enum(TOPICS),
  /** Written out with the names of the day, so that it reads the same whoever leaves the war. */
  text: noteField,
  /** Whose service record the entry joins. It also decides who may be shown it. */
  about: z.array(subjectSchema),
});
export type Entry = z.infer<typeof entrySchema>;

export const chronicleRecords = { present: {}, history: { entry: entrySchema } };
