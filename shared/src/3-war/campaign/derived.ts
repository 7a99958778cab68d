import type { War } from './war';

/**
 * Works a value out once for as long as its sources stand. They are compared by identity, which suits the lists of
 * `War.all`, and lets a draft share what is known of its campaign.
 */
export function derived<Value>(
  sourcesOf: (war: War) => readonly [object, ...unknown[]],
  derive: (war: War) => Value,
): (war: War) => Value {
  const known = new WeakMap<object, { sources: readonly unknown[]; value: Value }>();
  return (war) => {
    const sources = sourcesOf(war);
    const last = known.get(sources[0]);
    if (last?.sources.every((source, index) => source === sources[index])) return last.value;
    const value = derive(war);
    known.set(sources[0], { sources, value });
    return value;
  };
}
