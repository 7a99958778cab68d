import { z } from 'zod';
import { nameField, whole } from '../../../1-core/values/fields';
import { idOf } from '../../../1-core/values/ids';
import { bonusField, feetField, modifiersField } from '../creatures';
import { marksField } from '../field/records';
import { carrierSchema } from '../siege/carrying';

export const MANOEUVRABILITIES = ['perfect', 'good', 'average', 'poor', 'clumsy'] as const;
export type Manoeuvrability = (typeof MANOEUVRABILITIES)[number];

export const dropSchema = z.object({
  name: nameField,
  /** The tracked creature that it is, whose morale and auras then count. */
  bomber: idOf('combatant').nullable(),
  attack: bonusField,
  /** Null for an object pushed off a wall or lifted by magic. */
  flyer: carrierSchema.extend({ manoeuvrability: z.enum(MANOEUVRABILITIES), dive: feetField }).nullable(),
  weight: whole(1, 100_000),
  /** The height at which it is let go. */
  altitude: feetField,
  marks: marksField,
  modifiers: modifiersField,
});
export type Drop = z.infer<typeof dropSchema>;
