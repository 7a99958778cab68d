/** Whether a GM would take two names for one: case, spacing and how an accent is encoded make no difference. */
export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/**
 * A label for each thing, in the same order, no two of them alike. Namesakes gain their `detail` where it differs,
 * as "Levy (Ford)", and then a number, as "Levy #2".
 */
export function toldApart<Thing extends { name: string }>(
  things: readonly Thing[],
  detail: (thing: Thing) => string | null | undefined = () => null,
): string[] {
  const rows = things.map((thing) => ({ thing, label: thing.name }));
  for (const alike of namesakesIn(rows)) {
    const details = alike.map(({ thing }) => detail(thing));
    if (new Set(details).size === 1) continue;
    for (const [place, row] of alike.entries()) if (details[place]) row.label += ` (${details[place]})`;
  }
  for (let groups = namesakesIn(rows); groups.length > 0; groups = namesakesIn(rows)) {
    for (const alike of groups) for (const [place, row] of alike.entries()) row.label += ` #${place + 1}`;
  }
  return rows.map(({ label }) => label);
}

function namesakesIn<Row extends { label: string }>(rows: readonly Row[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = nameKey(row.label);
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

export function nameKey(name: string): string {
  return name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
}
