/** `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Each, Key>(things: Iterable<Each>, keyOf: (thing: Each) => Key): Map<Key, Each[]> {
  const groups = new Map<Key, Each[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    const group = groups.get(key);
    if (group) group.push(thing);
    else groups.set(key, [thing]);
  }
  return groups;
}
