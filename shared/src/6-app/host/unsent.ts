import { z } from 'zod';

/** In characters of JSON, for one campaign. */
export const MAX_UNSENT_SIZE = 2_000_000;

const key = z.string().max(1000);
const entry = z.object({ key, json: z.string().max(MAX_UNSENT_SIZE, 'It is too large to keep') });

/** What the GM has entered and not yet played, latest first. It is no part of the campaign, and may be thrown away. */
export const unsentWorkSchema = z.array(entry);
export type UnsentWork = z.infer<typeof unsentWorkSchema>;

/** Keeps a value under its key, or forgets every key that starts with `forget`. */
export const unsentEditSchema = z.union([entry, z.object({ forget: key })]);
export type UnsentEdit = z.infer<typeof unsentEditSchema>;

/** The oldest entries give way when the limit is passed. */
export function withEdit(work: UnsentWork, edit: UnsentEdit): UnsentWork {
  if ('forget' in edit) return work.filter(({ key }) => !key.startsWith(edit.forget));
  let size = 0;
  return [edit, ...work.filter(({ key }) => key !== edit.key)].filter(({ key, json }, place) => {
    size += key.length + json.length;
    return place === 0 || size <= MAX_UNSENT_SIZE;
  });
}
