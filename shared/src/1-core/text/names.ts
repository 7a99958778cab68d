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

/** A closing number or bracket is what tells "Heavy Infantry 2" from "Heavy Infantry 3". */
const MARKS = /(?: (?:#?\d{1,4}|[IVX]{1,5}|[A-Z]|\([^()]{1,16}\))){1,3}$/u;
/** Very long names tend to begin alike, and to differ in their last word. */
const LAST_WORD = /(?<=.{36}) \S{1,10}$/su;

/** The end of a name that is kept when the name is cut, with the space before it. It may be empty. */
export function keptEndOf(name: string): string {
  return (MARKS.exec(name) ?? LAST_WORD.exec(name))?.[0] ?? '';
}

/** A name in at most so many letters, cut in the middle if it has an ending. */
export function cutTo(name: string, longest: number): string {
  const [letters, ending] = [[...name], [...keptEndOf(name)]];
  if (letters.length <= longest) return name;
  const kept = ending.length <= longest / 2 ? ending : [];
  const start = letters.slice(0, longest - 1 - kept.length).join('');
  return `${start.trimEnd()}…${kept.join('')}`;
}
