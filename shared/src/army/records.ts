import { z } from 'zod';
import { bpField, dayField, nameField, whole } from '../campaign/fields';
import { idOf } from '../campaign/ids';
import { SIZES } from './sizes';
import { resourcePickSchema, troopsSchema } from './troops';

const UNIT_STATUSES = ['active', 'routed', 'deserted', 'rebelled', 'destroyed', 'disbanded'] as const;
export type UnitStatus = (typeof UNIT_STATUSES)[number];

export const REVEALS = ['unknown', 'seen', 'scouted'] as const;
export type Reveal = (typeof REVEALS)[number];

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

export const unitSchema = troopsSchema.extend({
  id: idOf('unit'),
  polity: idOf('polity').nullable(),
  commander: idOf('commander').nullable(),
  status: z.enum(UNIT_STATUSES),
  hp: whole(0, 9999),
  /** Victories at its present level. */
  wins: whole(0, 9999),
  unpaidWeeks: whole(0, 100_000),
  arrears: bpField,
  /** Rounds of potions drunk since the last Upkeep, which bills them. */
  potionsDrunk: whole(0, 9999),
  /** Declared for the week. */
  livingOffTheLand: z.boolean(),
  /** Whether it has won and fed on the fallen since the last Upkeep. */
  fed: z.boolean(),
  disease: z.object({ penalty: whole(0, 100_000), cured: z.boolean() }).nullable(),
  /** Energy Drain, until the day ends. */
  drained: z.boolean(),
  /** Whether it has fought today, and so cannot rest. */
  fought: z.boolean(),
  cutOff: z.boolean(),
  place: idOf('place').nullable(),
  revealed: z.enum(REVEALS),
  rulings: z.array(unitRulingSchema).max(MAX_RULINGS),
  /** The unit that took in its men. */
  mergedInto: idOf('unit').optional(),
});
export type Unit = z.infer<typeof unitSchema>;

const templateSchema = troopsSchema.extend({ id: idOf('template') });
export type Template = z.infer<typeof templateSchema>;

/** Gear in a polity's stores. It keeps the size that it was bought for. */
const gearSchema = z.object({
  id: idOf('gear'),
  polity: idOf('polity'),
  size: z.enum(SIZES),
  resource: resourcePickSchema,
});

export const armyRecords = { present: { unit: unitSchema, template: templateSchema, gear: gearSchema }, history: {} };
