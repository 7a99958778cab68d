import { deepEqual } from 'fast-equals';

/** Edits made to `base`, carried over to `current`: whatever they left alone is as it now stands. */
export function rebased<Value>(edited: Value, base: Value, current: Value): Value {
  if (deepEqual(edited, base)) return current;
  if (!isGroup(edited) || !isGroup(base) || !isGroup(current)) return edited;
  const fields = Object.keys({ ...current, ...edited });
  return Object.fromEntries(fields.map((key) => [key, rebased(edited[key], base[key], current[key])])) as Value;
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
