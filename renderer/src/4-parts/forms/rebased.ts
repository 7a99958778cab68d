import { deepEqual } from 'fast-equals';

/** Edits made to `base`, carried over to `current`: whatever they left alone is as it now stands. */
export function rebased<Value>(edited: Value, base: Value, current: Value): Value {
  if (deepEqual(edited, base)) return current;
  if (Array.isArray(edited) && Array.isArray(base) && Array.isArray(current)) {
    return rebasedRows(edited, base, current) as Value;
  }
  if (!isGroup(edited) || !isGroup(base) || !isGroup(current)) return edited;
  const fields = Object.keys({ ...current, ...edited });
  return Object.fromEntries(fields.map((key) => [key, rebased(edited[key], base[key], current[key])])) as Value;
}

/** Either side may add, remove or change rows. A row that the GM changed outlives its removal elsewhere. */
function rebasedRows(edited: unknown[], base: unknown[], current: unknown[]): unknown[] {
  const [editedFrom, currentFrom] = [originsOf(edited, base), originsOf(current, base)];
  const rows = edited.flatMap((row, place) => {
    const origin = editedFrom[place];
    if (origin === undefined) return holds(current, row) && !holds(base, row) ? [] : [row];
    const now = currentFrom.indexOf(origin);
    if (now >= 0) return [rebased(row, base[origin], current[now])];
    return deepEqual(row, base[origin]) ? [] : [row];
  });
  for (const [place, row] of current.entries()) {
    const isNew = currentFrom[place] === undefined;
    if (isNew && (holds(base, row) || !holds(rows, row))) rows.splice(place, 0, row);
  }
  return rows;
}

/** Where each row was in `base`. One that is not found there is a change of the row in its place, if that has gone. */
function originsOf(rows: unknown[], base: unknown[]): (number | undefined)[] {
  const origins = rows.map((row, place) => (place < base.length && deepEqual(row, base[place]) ? place : undefined));
  const isFree = (origin: number): boolean => origin >= 0 && origin < base.length && !origins.includes(origin);
  for (const [place, row] of rows.entries()) {
    const moved = base.findIndex((old, origin) => isFree(origin) && deepEqual(row, old));
    if (moved >= 0) origins[place] ??= moved;
  }
  for (const [place, row] of rows.entries()) {
    const next = place === 0 ? 0 : (origins[place - 1] ?? base.length) + 1;
    if (isFree(next) && keyIn(row) === keyIn(base[next])) origins[place] ??= next;
  }
  return origins;
}

function holds(rows: unknown[], row: unknown): boolean {
  return rows.some((each) => deepEqual(each, row));
}

/** One ability or resource is never a change of another. */
function keyIn(row: unknown): unknown {
  return isGroup(row) ? row.key : undefined;
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
