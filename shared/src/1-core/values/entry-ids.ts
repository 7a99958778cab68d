import { z } from 'zod';
import type { Id } from './ids';

/**
 * What a record stores to refer to an entry of the rules, such as `hold-the-line`, or to a rule of the GM's own.
 * It never changes and is never shown. Neither a name nor a plain `string` passes for one.
 */
export type EntryId = Lowercase<string> | Id<'rule'>;

const CHOOSE = 'Choose one from the list';

export const entryIdField = z
  .string(CHOOSE)
  .regex(/^([a-z0-9][a-z0-9-]{0,79}|rule:\d{1,12})$/, CHOOSE) as unknown as z.ZodType<EntryId, EntryId>;

/** The ids of entries that are listed under them. */
export function idsOf<Key extends EntryId>(entries: Record<Key, unknown>): Key[] {
  return Object.keys(entries) as Key[];
}
