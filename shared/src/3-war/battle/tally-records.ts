import { z } from 'zod';
import { nameField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { sideIndexSchema } from '../../2-rules/engine/state';
import { advantageSchema } from './advantages';

const pointsField = whole(-9999, 9999);

export const objectiveSchema = z.object({ name: nameField, points: pointsField, achieved: z.boolean() });

export const totalsSchema = z.object({
  /** The side that the player characters fight for; null for whichever fields the players’ own units. */
  side: sideIndexSchema.nullable(),
  /** This many points or more give +4. */
  winAt: pointsField,
  /** This many or fewer give −4; null if they cannot lose. */
  loseAt: pointsField.nullable(),
});

export const MAX_ADVANTAGES = 50;

/** A battle's victory points. The objectives are on its scenes. */
export const tallySchema = totalsSchema.extend({
  id: idOf('tally'),
  battle: idOf('battle'),
  advantages: z.array(advantageSchema).max(MAX_ADVANTAGES),
});
export type Tally = z.infer<typeof tallySchema>;
