/** Gives a value of format 1 in its new form. */
export type Upgrade = (old: never) => unknown;

/** Changes some fields of an object, where it has them and they are not null. */
export function fields(changes: Record<string, Upgrade>): <Whole extends object>(old: Whole) => Whole {
  const listed = Object.entries(changes);
  return (old) => {
    const changed = { ...old } as Record<string, unknown>;
    for (const [field, change] of listed) if (changed[field] != null) changed[field] = change(changed[field] as never);
    return changed as typeof old;
  };
}

export function each(change: Upgrade): (old: never[]) => unknown[] {
  return (old) => old.map((item) => change(item));
}
