import { type Column, columnOf, headingOf } from './columns';
import { type Table, tidy, withinLimits } from './table';

const LONGEST_LABEL = 3;

/** Reads blocks of "Label value" lines. Each Name begins a unit, and lines that name no column are passed over. */
export function statBlockTable(text: string): Table | undefined {
  const blocks: { number: number; values: Map<Column, string> }[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const entry = entryIn(line);
    if (!entry) continue;
    const [column, value] = entry;
    // A label met twice begins a block too, so that a unit without its Name is reported and not folded into another.
    if (column === 'name' || blocks.at(-1)?.values.has(column)) blocks.push({ number: index + 1, values: new Map() });
    blocks.at(-1)?.values.set(column, value);
  }
  if (!blocks.some(({ values }) => values.size > 2)) return undefined;
  for (const { values } of blocks) takeLevelFromSize(values);
  const columns = [...new Set(blocks.flatMap(({ values }) => [...values.keys()]))];
  return withinLimits({
    headings: columns.map((column) => (column === 'speed' ? 'Speed (hexes)' : headingOf(column))),
    rows: blocks.map(({ number, values }) => ({ number, cells: columns.map((column) => values.get(column) ?? '') })),
  });
}

function entryIn(line: string): [Column, string] | undefined {
  const text = tidy(line).replace(/^[-*•#>\s]+/, '');
  const gaps = text.matchAll(/[\s:=*,;]+/g);
  let entry: [Column, string] | undefined;
  for (let words = 0; words < LONGEST_LABEL; words++) {
    const gap = gaps.next().value;
    if (!gap) break;
    const label = text.slice(0, gap.index);
    const column = /^[\p{L} ']+$/u.test(label) ? columnOf(label) : undefined;
    // "Unit" heads a table's names, but here it opens other labels, and prose.
    if (column && (column !== 'name' || /name$/i.test(label))) entry = [column, text.slice(gap.index + gap[0].length)];
  }
  return entry;
}

/** The soldiers' level stands in the remark of a Size such as "II (50 1st-level Goblin Rangers)". */
function takeLevelFromSize(values: Map<Column, string>): void {
  const level = /(\d+)(?:st|nd|rd|th)[\s\p{Pd}]level/iu.exec(values.get('size') ?? '')?.[1];
  if (level && !values.has('hd')) values.set('hd', level);
}
