import { z } from 'zod';
import { entryIdField } from '../../1-core/values/entry-ids';
import { nameField, whole } from '../../1-core/values/fields';
import type { OwnFields } from './shapes';

/** The fields that a commander has in every game. A rule set narrows them, and adds its own. */
export const commonLeaderSchema = z.object({
  name: nameField,
  level: whole(1, 40),
  leadership: whole(-5, 60),
  proficiencies: z.array(entryIdField).max(20),
  /** Those that were learned. */
  boons: z.array(entryIdField).max(50),
  /** A polity's office, which brings a boon of its own. */
  office: entryIdField.nullable(),
  unlucky: z.boolean(),
  /** A player character never rolls for their fate. */
  pc: z.boolean(),
});

/** What a commander brings to a unit, apart from any campaign. */
export interface Leader extends z.infer<typeof commonLeaderSchema>, OwnFields<'leader'> {}

export const BLANK_LEADER: z.infer<typeof commonLeaderSchema> = {
  name: '',
  level: 1,
  leadership: 10,
  proficiencies: [],
  boons: [],
  office: null,
  unlucky: false,
  pc: false,
};
