import { z } from 'zod';
import { dayField, nameField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { houseRulesSchema } from '../../2-rules/model/house-rules';
import { ruleSetIdField } from '../../2-rules/rule-sets/rule-sets';
import { entrySchema } from './chronicle';

const monthSchema = z.object({
  name: nameField,
  /** In a common year, so 0 for a feast that only leap years have. */
  days: whole(0, 1000),
  /** It has one day more in a leap year. */
  leap: z.boolean().optional(),
  /** A feast between the months. Its days count toward the month that follows. */
  outside: z.boolean().optional(),
});
export type Month = z.infer<typeof monthSchema>;

export const calendarSchema = z
  .object({
    months: z.array(monthSchema).min(1, 'A year needs a month').max(100),
    /** A year is a leap year if this divides it, or else by the Gregorian rule. */
    leapYears: z.union([whole(2, 1000), z.literal('gregorian')]).optional(),
    /** The date of the war's first day; `month` and `day` count from 1. */
    start: z.object({ year: whole(-100_000, 100_000), month: whole(1, 100), day: whole(1, 1001) }),
  })
  .refine(({ months }) => months.some(({ days, outside }) => days > 0 && !outside), 'A year needs a month');
export type Calendar = z.infer<typeof calendarSchema>;

const settingsSchema = z.object({
  id: idOf('settings'),
  name: nameField,
  ruleSet: ruleSetIdField.optional(),
  houseRules: houseRulesSchema,
  calendar: calendarSchema,
  /** Whether the Rules of War (scenes, ranks and auras) are in play. */
  scenes: z.boolean(),
  /** Of a governed polity's turn, where the GM has chosen it. */
  turnLength: z.enum(['week', 'month']).optional(),
  /** Whether the daily Loyalty check to heal is made, in a game that has one. It is unless this says not. */
  healingChecks: z.boolean().optional(),
  /** Whether a battle with no player in it is fought by itself as time passes. */
  autoResolves: z.boolean().optional(),
  /** For a war that has gone on from an earlier file: which volume this is, and the day on which it began. */
  volume: z.object({ number: z.int().min(2), day: dayField }).optional(),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Where play stands. It is a record like any other, so undo restores the dice. */
const clockSchema = z.object({
  id: idOf('clock'),
  day: dayField,
  nextSerial: z.int().min(1),
  dice: z.array(z.int()).length(4),
});

export const SETTINGS = 'settings:0';
export const CLOCK = 'clock:0';

export const campaignRecords = {
  present: { settings: settingsSchema, clock: clockSchema },
  history: { entry: entrySchema },
};

declare module './records' {
  interface Features {
    campaign: typeof campaignRecords;
  }
}
