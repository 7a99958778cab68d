import type { z } from 'zod';
import { refuse } from './result';

/** Parses an input, or refuses it with its first fault and the field that holds it. */
export function validate<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  return refuse(issue?.message ?? 'That cannot be read', issue?.path.join('.') || undefined);
}
