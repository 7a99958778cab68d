import { z } from 'zod';
import { dayField, nameField, whole } from './fields';
import { idOf } from './ids';

export const houseRulesSchema = z.object({
  moraleDice: z.enum(['2d10', 'd20']),
  routChecks: z.enum(['full', 'half', 'off']),
  fumble: z.enum(['full', 'capped', 'off']),
  resourceUpkeep: z.enum(['flat', 'scaled']),
  partingAttack: z.boolean(),
});
export type HouseRules = z.infer<typeof houseRulesSchema>;

export const DEFAULT_HOUSE_RULES: HouseRules = {
  moraleDice: '2d10',
  routChecks: 'full',
  fumble: 'full',
  resourceUpkeep: 'flat',
  partingAttack: false,
};

export const calendarSchema = z.object({
  months: z
    .array(z.object({ name: nameField, days: whole(1, 1000) }))
    .min(1, 'A year needs a month')
    .max(100),
  /** The date of the war's first day; `month` and `day` count from 1. */
  start: z.object({ year: whole(-100_000, 100_000), month: whole(1, 100), day: whole(1, 1000) }),
});
export type Calendar = z.infer<typeof calendarSchema>;

export const settingsSchema = z.object({
  id: idOf('settings'),
  name: nameField,
  houseRules: houseRulesSchema,
  calendar: calendarSchema,
  /** Whether the Rules of War (scenes, ranks and auras) are in play. */
  scenes: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Where play stands. It is a record like any other, so undo restores the dice. */
export const clockSchema = z.object({
  id: idOf('clock'),
  day: dayField,
  nextSerial: z.int().min(1),
  dice: z.array(z.int()).length(4),
});

export const SETTINGS = 'settings:0';
export const CLOCK = 'clock:0';
