import { z } from 'zod';
import { nameField, whole } from '../../../1-core/values/fields';
import { idOf } from '../../../1-core/values/ids';
import { bonusField, feetField, modifiersField } from '../creatures';
import { diceField } from '../d20';
import { marksField } from '../field/records';
import { BOW_IDS } from './tables';

const archersSchema = z.object({
  count: whole(1, 200),
  bow: z.enum(BOW_IDS),
  /** Only a concentrated volley uses more than one. */
  arrowsEach: whole(1, 10),
  strength: bonusField,
  masterwork: z.boolean(),
  enhancement: whole(0, 10),
  /** A property such as flaming: its dice for each arrow, and the kind of damage. */
  magic: z.object({ dice: diceField, kind: nameField }).nullable(),
});
export type Archers = z.infer<typeof archersSchema>;

export const volleySchema = z.object({
  name: nameField,
  concentrated: z.boolean(),
  direct: z.boolean(),
  archers: z.array(archersSchema).min(1, 'Add some archers').max(6),
  /** Archers in each row. An area volley lands in the same shape. */
  front: whole(1, 200),
  /** The tracked creature who directs it, whose aura then counts. */
  leader: idOf('combatant').nullable(),
  baseAttack: bonusField,
  intelligence: bonusField,
  /** From the farthest archer. */
  range: feetField,
  ceiling: feetField.nullable(),
  cover: z.object({ height: feetField, total: z.boolean(), fromArchers: feetField, fromTarget: feetField }).nullable(),
  behindFrontLine: z.boolean(),
  marks: marksField,
  modifiers: modifiersField,
  saveModifiers: modifiersField,
});
export type Volley = z.infer<typeof volleySchema>;
