import { z } from 'zod';
import { dayField, nameField, noteField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import type { War } from '../../3-war/campaign/war';
import { keptMapSchema } from './kept-map';

/** In the order of the page. */
export const SECTIONS = ['notices', 'battles', 'places', 'sightings', 'army', 'honours', 'state', 'treasury'] as const;
export type Section = (typeof SECTIONS)[number];

export const SECTION_NAMES: Record<Section, string> = {
  notices: 'The talk of the day',
  battles: 'From the field',
  places: 'Towns and sieges',
  sightings: 'Reports of the scouts',
  army: 'The army',
  honours: 'Honours and commands',
  state: 'Affairs of state',
  treasury: 'The treasury',
};

export const MAX_HEADLINE_LENGTH = 160;

export const lineSchema = z.object({ section: z.enum(SECTIONS), text: noteField });
export type NewsLine = z.infer<typeof lineSchema>;

const headlineField = noteField.max(MAX_HEADLINE_LENGTH, `Keep it to ${MAX_HEADLINE_LENGTH} characters`);

/** A line that could be printed. The heavier it is, the sooner it is given room. */
const itemSchema = lineSchema.extend({ weight: z.number(), headline: headlineField.optional() });
export type Item = z.infer<typeof itemSchema>;

/** It is all finished text, so that it prints again as it was whatever has become of the war. */
export const gazetteSchema = z.object({
  id: idOf('gazette'),
  number: z.int().min(1),
  name: nameField,
  campaign: nameField,
  dates: z.string(),
  headline: headlineField,
  lines: z.array(lineSchema).max(1000),
  map: idOf('gazetteMap').nullable(),
});
export type Gazette = z.infer<typeof gazetteSchema>;

/** Where the last evening ended. A campaign has one, or none. */
const eveningSchema = gazetteSchema.pick({ number: true, name: true, headline: true }).extend({
  id: idOf('evening'),
  day: dayField,
  /** History with a later serial is news. A day would not do, since two evenings can end on one. */
  serial: z.int(),
  /** The players' own. */
  treasuries: z.array(z.object({ polity: idOf('polity'), amount: z.int() })),
  /** The sightings that there were, each as `signatureOf` writes it. */
  sighted: z.array(z.string()),
  /** News whose history has stayed behind in an earlier volume. */
  broughtForward: z.array(itemSchema),
  /** The GM's note for the next start. */
  memo: noteField,
});
export type Evening = z.infer<typeof eveningSchema>;

export const gazetteRecords = {
  present: { evening: eveningSchema },
  history: { gazette: gazetteSchema, gazetteMap: keptMapSchema.extend({ id: idOf('gazetteMap') }) },
};

declare module '../../3-war/campaign/records' {
  interface Features {
    gazette: typeof gazetteRecords;
  }
}

export function lastEvening(war: War): Evening | undefined {
  return war.all('evening')[0];
}

export function nextNumber(war: War): number {
  return (lastEvening(war)?.number ?? 0) + 1;
}
