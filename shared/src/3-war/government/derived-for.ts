import { derived } from '../campaign/derived';
import type { War } from '../campaign/war';

/** `derived`, with a value for each key. A turn reads its sheet a dozen times, and seldom changes land or buildings. */
export function derivedFor<Value>(
  sourcesOf: Parameters<typeof derived>[0],
): (war: War, key: string, work: () => Value) => Value {
  const valuesOf = derived(sourcesOf, () => new Map<string, Value>());
  return (war, key, work) => {
    const values = valuesOf(war);
    const value = values.get(key) ?? work();
    values.set(key, value);
    return value;
  };
}
