import { columnHeaded, isTie, type RosterColumn } from '../columns';
import { isBlank, passedOver, type RosterLine, tidy } from '../lines';
import { type RosterSection, type RosterTable, withinLimits } from '../table';

const LONGEST_LABEL = 3;
const LONGEST_FIGURE = 40;

interface LabelledValue {
  column: RosterColumn;
  label: string;
  value: string;
}

interface Block {
  number: number;
  entries: Map<RosterColumn, LabelledValue>;
  hidden?: boolean;
}

/** Reads blocks of "Label value" lines. Each Name begins a unit, which is a section of one row. */
export function statBlockTable(lines: readonly RosterLine[]): RosterTable | undefined {
  const blocks: Block[] = [];
  const remarks: string[] = [];
  for (const line of lines) {
    const text = tidy(line.cells.join('\t'));
    if (isBlank(text)) continue;
    const entry = entryIn(text);
    const block = blocks.at(-1);
    if (!entry || (!block && entry.column !== 'name' && entry.value.length > LONGEST_FIGURE)) {
      remarks.push(passedOver(line, 'is no line of a stat block'));
    } else if (!block || entry.column === 'name' || block.entries.has(entry.column)) {
      // A label met twice begins a block too, so that a unit without its Name is reported and not folded into another.
      blocks.push({ number: line.number, hidden: line.hidden, entries: new Map([[entry.column, entry]]) });
    } else block.entries.set(entry.column, entry);
  }
  if (!blocks.some(({ entries }) => entries.size > 2)) return undefined;
  return withinLimits({ sections: blocks.map(sectionOf), remarks });
}

function entryIn(line: string): LabelledValue | undefined {
  const text = line.replace(/^[-*•#>\s]+/, '');
  // A remark in brackets belongs to the label, as in "AC (descending): 5".
  const gaps = text.matchAll(/( ?\([^()]*\))?[\s:=*,;]+/g);
  let entry: LabelledValue | undefined;
  for (let words = 0; words < LONGEST_LABEL; words++) {
    const gap = gaps.next().value;
    if (!gap) break;
    const bare = text.slice(0, gap.index);
    const label = bare + (gap[1] ?? '');
    const column = /^[\p{L} ']+$/u.test(bare) ? columnHeaded(label, 'mass-combat') : undefined;
    // "Unit" heads a table's names, but here it opens other labels, and prose.
    if (column && !isTie(column) && (column !== 'name' || /name$/i.test(bare))) {
      entry = { column, label, value: text.slice(gap.index + gap[0].length) };
    }
  }
  return entry;
}

function sectionOf({ number, entries, hidden }: Block): RosterSection {
  // The soldiers' level stands in the remark of a Size such as "II (50 1st-level Goblin Rangers)".
  const level = /(\d+)(?:st|nd|rd|th)[\s\p{Pd}]level/iu.exec(entries.get('size')?.value ?? '')?.[1];
  const all = [...entries.values(), ...(level && !entries.has('hd') ? [{ label: 'HD', value: level }] : [])];
  return {
    headings: all.map(({ label }) => (/speed$/i.test(label) ? `${label} (hexes)` : label)),
    rows: [{ number, hidden, cells: all.map(({ value }) => value) }],
    statBlock: true,
  };
}
