import { z } from 'zod';
import type { Hex } from '../../1-core/hexes/hex';
import { dayField, noteField } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';

export const TOPICS = [
  'army',
  'commanders',
  'realm',
  'upkeep',
  'march',
  'battle',
  'scene',
  'ruling',
  'plan',
  'note',
] as const;

export type Topic = (typeof TOPICS)[number];

export const TOPIC_NAMES: Record<Topic, string> = {
  army: '{Army}',
  commanders: 'Commanders',
  realm: '{Polity}',
  upkeep: 'Upkeep',
  march: 'March',
  battle: 'Battle',
  scene: 'Scene',
  ruling: 'Ruling',
  plan: 'Plan',
  note: 'Note',
};

/** What sort of news an entry is, where its topic does not say enough. */
const GISTS = [
  'routine',
  'joining',
  'muster',
  'desertion',
  'arrival',
  'alarm',
  'capture',
  'siege',
  'promotion',
  'fate',
  'turn',
] as const;

export type Gist = (typeof GISTS)[number];

type SpotSubject = Id<'hex'> | Id<'place'>;

/** These are written like ids, but need no record: a hex has none, and a note outlasts a place that is removed. */
const spotSubjectSchema = z.string().regex(/^(hex|place):\d{1,12}$/) as unknown as z.ZodType<SpotSubject, SpotSubject>;

export function hexSubject(hex: Hex): Id<'hex'> {
  return `hex:${hex}`;
}

/** What the GM can write a note about. */
export const noteSubjectSchema = z.union([idOf('polity'), idOf('unit'), idOf('commander'), spotSubjectSchema]);
export type NoteSubject = z.infer<typeof noteSubjectSchema>;

const subjectSchema = z.union([...noteSubjectSchema.options, idOf('report'), idOf('scene')]);

export type Subject = z.infer<typeof subjectSchema>;

export const entrySchema = z.object({
  id: idOf('entry'),
  day: dayField,
  topic: z.enum(TOPICS),
  /** Written out with the names of the day, so that it reads the same whoever leaves the war. */
  text: noteField,
  /** What the players read in its place, where the text holds more than they know. */
  told: noteField.optional(),
  /** Whose service record the entry joins. It also decides who may be shown it. */
  about: z.array(subjectSchema),
  gist: z.enum(GISTS).optional(),
  /** The names in the text of an arrival, so that several can be told as one. */
  arrival: z.object({ at: noteField, column: noteField }).optional(),
  /** Set on a note that the GM lets the players read. */
  shared: z.literal(true).optional(),
});

export type ChronicleEntry = z.infer<typeof entrySchema>;
