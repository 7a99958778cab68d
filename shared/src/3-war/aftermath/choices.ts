import { z } from 'zod';
import { entryIdField } from '../../1-core/values/entry-ids';
import { bpField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { FATES } from '../../2-rules/engine/outcome';
import { AFTERMATH_STEPS, COMMANDER_FATES } from '../battle/fates';

/** The GM's word on one unit's aftermath. Whatever is left out goes by the rules and the dice. */
export const choiceSchema = z.object({
  /** The unit's place in the battle's list. */
  force: z.int().min(0),
  fate: z.enum(FATES).optional(),
  ticks: z.partialRecord(z.enum(AFTERMATH_STEPS), z.boolean()).optional(),
  /** The boon to learn, should one be won. Without it the boon is owed. */
  boon: entryIdField.optional(),
  /** The same for a tactic. */
  tactic: entryIdField.optional(),
  commander: z.enum(COMMANDER_FATES).optional(),
  captor: idOf('polity').nullable().optional(),
  ransom: bpField.optional(),
});
export type AftermathChoice = z.infer<typeof choiceSchema>;

export function choicesByForce(choices: readonly AftermathChoice[]): Map<number, AftermathChoice> {
  return new Map(choices.map((choice) => [choice.force, choice]));
}
