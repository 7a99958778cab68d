import { z } from 'zod';
import { SeededDice } from '../../1-core/dice/dice';
import { defined } from '../../1-core/values/defined';
import { nameField } from '../../1-core/values/fields';
import { validate } from '../../1-core/values/validate';
import { ruleSetIdField, ruleSetIn } from '../../2-rules/rule-sets/rule-sets';
import { DEFAULT_CALENDAR } from '../../3-war/calendar/presets';
import { Campaign } from '../../3-war/campaign/campaign';
import { Draft } from '../../3-war/campaign/draft';
import type { Change } from '../../3-war/campaign/records';
import { CLOCK, calendarSchema, SETTINGS } from '../../3-war/campaign/settings';
import type { War } from '../../3-war/campaign/war';
import { foundingSchema, foundPolity } from '../../3-war/statecraft/founding';
import { changeToStore, HISTORY_KINDS, PRESENT_KINDS } from './schemas';

export const beginningSchema = z.object({
  name: nameField,
  ruleSet: ruleSetIdField.optional(),
  polities: z.array(foundingSchema).min(1, 'A war needs a polity').max(100),
  calendar: calendarSchema.default(DEFAULT_CALENDAR),
});
export type Beginning = z.input<typeof beginningSchema>;

/** The first line of a campaign's journal, which cannot be undone. */
export function beginCampaign(beginning: Beginning, seed: number): Change {
  const { name, ruleSet, polities, calendar } = validate(beginningSchema, beginning);
  const houseRules = ruleSetIn({ ruleSet }).houseRules.usual;
  const campaign = new Campaign([
    { id: SETTINGS, name, calendar, ...defined({ ruleSet }), houseRules, scenes: true },
    { id: CLOCK, day: 0, nextSerial: 1, dice: SeededDice.fromSeed(seed).state },
  ]);
  const draft = new Draft(campaign);
  for (const founding of polities) foundPolity(draft, founding);
  campaign.apply(changeToStore(draft));
  return wholeOf(campaign);
}

/** The change that makes a war from nothing. */
export function wholeOf(war: War): Change {
  return { put: [...PRESENT_KINDS, ...HISTORY_KINDS].flatMap((kind) => [...war.all(kind)]), del: [] };
}
