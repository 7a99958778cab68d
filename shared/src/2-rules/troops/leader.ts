import { z } from 'zod';
import { entryIdField } from '../../1-core/values/entry-ids';
import { nameField, whole } from '../../1-core/values/fields';

export const PROFICIENCIES = [
  { id: 'offensive-tactics', name: 'Offensive Tactics' },
  { id: 'defensive-tactics', name: 'Defensive Tactics' },
  { id: 'battlefield-command', name: 'Battlefield Command' },
] as const;

export type Proficiency = (typeof PROFICIENCIES)[number]['id'];

/** What a commander brings to a unit, apart from any campaign. */
export const leaderSchema = z.object({
  name: nameField,
  level: whole(1, 40),
  leadership: whole(1, 25),
  proficiencies: z.array(z.enum(PROFICIENCIES.map(({ id }) => id))).max(PROFICIENCIES.length),
  /** Those that were learned. */
  boons: z.array(entryIdField).max(50),
  /** A polity's office, which brings a boon of its own. */
  office: entryIdField.nullable(),
  unlucky: z.boolean(),
  /** A player character never rolls for their fate. */
  pc: z.boolean(),
});

export type Leader = z.infer<typeof leaderSchema>;
