import type { z } from 'zod';
import { plain } from '../text/format';
import { type Id, kindOf } from './ids';
import { refuse } from './result';

/** Parses an input, or refuses it with its first fault and the field that holds it. */
export function validate<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  return refuse(issue?.message ?? 'That cannot be read', issue?.path.join('.') || undefined);
}

/** Parses a record that an action would store. No form shows it, so a refusal names the record and its field. */
export function validateRecord<S extends z.ZodType>(schema: S, record: { id: Id<string>; name?: string }): z.output<S> {
  const parsed = schema.safeParse(record, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [{ path = [], message = '', input = undefined } = {}] = parsed.error.issues;
  const field = path.filter((key) => typeof key === 'string').join(' ');
  const words = field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const outcome =
    typeof input === 'number' ? `would be ${plain(input)}, which is past the limit` : 'would be past the limit';
  return refuse(`${record.name ?? `The ${kindOf(record.id)}`}: its ${words} ${outcome}. ${message}.`);
}
