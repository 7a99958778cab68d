import { z } from 'zod';
import { nameField, whole } from '../../1-core/values/fields';

export const PROFICIENCIES = ['Offensive Tactics', 'Defensive Tactics', 'Battlefield Command'] as const;

export type Proficiency = (typeof PROFICIENCIES)[number];

/** What a commander brings to a unit, apart from any campaign. */
export const leaderSchema = z.object({
  name: nameField,
  level: whole(1, 40),
  leadership: whole(1, 25),
  proficiencies: z.array(z.enum(PROFICIENCIES)).max(PROFICIENCIES.length),
  /** Learned boons: catalogue names, or ids of the GM's own rules. */
  boons: z.array(nameField).max(50),
  /** A polity's office, which brings a boon of its own. */
  office: nameField.nullable(),
  unlucky: z.boolean(),
  /** A player character never rolls for their fate. */
  pc: z.boolean(),
});

export type Leader = z.infer<typeof leaderSchema>;
