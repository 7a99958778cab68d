import { attempt } from '@warledger/shared/1-core/values/result';
import type { z } from 'zod';

/** Works something out from a half-filled form, or gives null until its values allow that. */
export function foresee<S extends z.ZodType, T>(
  schema: S,
  values: unknown,
  work: (values: z.output<S>) => T,
): T | null {
  const parsed = schema.safeParse(values);
  const result = parsed.success ? attempt(() => work(parsed.data)) : null;
  return result?.ok ? result.value : null;
}
