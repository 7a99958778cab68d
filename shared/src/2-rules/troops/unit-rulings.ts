import { z } from 'zod';
import { dayField, nameField, whole } from '../../1-core/values/fields';

export const MAX_RULINGS = 50;

/** The GM's word on one of a unit's figures, in and out of battle. */
export const unitRulingSchema = z.object({
  name: nameField,
  figure: z.enum(['om', 'ac', 'morale', 'speed', 'consumption']),
  mode: z.enum(['add', 'set']),
  amount: whole(-999, 999),
  /** The day on which it lapses, or null until it is lifted. */
  until: dayField.nullable(),
});

export type UnitRuling = z.infer<typeof unitRulingSchema>;
