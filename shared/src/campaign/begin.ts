import { z } from 'zod';
import { DEFAULT_CALENDAR } from '../calendar/dates';
import { SeededDice } from '../dice/dice';
import { foundingSchema, foundPolity } from '../polity/founding';
import { Campaign } from './campaign';
import { Draft } from './draft';
import { nameField } from './fields';
import { type Change, HISTORY_KINDS, PRESENT_KINDS } from './records';
import { CLOCK, calendarSchema, DEFAULT_HOUSE_RULES, SETTINGS } from './settings';
import { validate } from './validate';

export const beginningSchema = z.object({
  name: nameField,
  polities: z.array(foundingSchema).min(1, 'A war needs a polity').max(100),
  calendar: calendarSchema.default(DEFAULT_CALENDAR),
});
export type Beginning = z.input<typeof beginningSchema>;

/** The first line of a campaign's journal, which cannot be undone. */
export function beginCampaign(beginning: Beginning, seed: number): Change {
  const { name, polities, calendar } = validate(beginningSchema, beginning);
  const campaign = new Campaign([
    { id: SETTINGS, name, calendar, houseRules: DEFAULT_HOUSE_RULES, scenes: true },
    { id: CLOCK, day: 0, nextSerial: 1, dice: SeededDice.fromSeed(seed).state },
  ]);
  const draft = new Draft(campaign);
  for (const founding of polities) foundPolity(draft, founding);
  campaign.apply(draft.finish());
  return { put: [...PRESENT_KINDS, ...HISTORY_KINDS].flatMap((kind) => [...campaign.all(kind)]), del: [] };
}
