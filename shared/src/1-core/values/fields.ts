import { z } from 'zod';

export const MAX_NAME_LENGTH = 120;
export const MAX_NOTE_LENGTH = 20_000;
export const MAX_BP = 1_000_000_000;

export const nameField = z
  .string()
  .trim()
  .min(1, 'Give it a name')
  .max(MAX_NAME_LENGTH, `Keep it to ${MAX_NAME_LENGTH} characters`);

/** The GM's free text. An export leaves out its earlier wordings. */
export const noteField = z
  .string()
  .max(MAX_NOTE_LENGTH, `Keep it to ${MAX_NOTE_LENGTH} characters`)
  .meta({ holds: 'note' });

/** The name of an attachment in the campaign's file, which is the SHA-256 of its bytes. */
export const attachmentField = z
  .string()
  .regex(/^[0-9a-f]{64}$/, 'Choose an attachment')
  .meta({ holds: 'attachment' });

/** A whole number whose refusal tells the GM what would be accepted. */
export function whole(least: number, most: number): z.ZodNumber {
  const error = `Enter a whole number from ${least.toLocaleString('en')} to ${most.toLocaleString('en')}`;
  return z.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

export const bpField = whole(0, MAX_BP);

/** Days since the war began; the first is 0. */
export const dayField = whole(0, 10_000_000);
