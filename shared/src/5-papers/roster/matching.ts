import { listed } from '../../1-core/text/format';
import { type Column, columnNear, columnOf, foreignMeasure, headingOf, isTie } from './columns';
import { quoted } from './lines';
import type { Section } from './table';

/** What the GM says that a column holds, by its heading. Null passes it over. */
export type Matches = ReadonlyMap<string, Column | null>;

export interface HeadingProblem {
  message: string;
  /** The heading to pass over, where that would settle it. */
  heading?: string;
  /** What it could be read as instead. */
  column?: Column;
}

const REQUIRED: [Column, ...Column[]][] = [['name'], ['size', 'men'], ['hd', 'unitHd'], ['ac']];

/** What is read from under each heading that names a column or has something under it. */
export function matchColumns(sections: readonly Section[], chosen: Matches): Matches {
  const matches = new Map<string, Column | null>();
  for (const { headings, rows } of sections) {
    for (const [place, heading] of headings.entries()) {
      const meant = columnOf(heading);
      // A sheet may well have both a Location and a Hex. The first is read.
      const column =
        meant &&
        isTie(meant) &&
        headings.slice(0, place).some((other) => other !== heading && columnOf(other) === meant)
          ? undefined
          : meant;
      if (column || rows.some(({ cells }) => cells[place])) {
        matches.set(heading, (chosen.has(heading) ? chosen.get(heading) : column) ?? null);
      }
    }
  }
  return matches;
}

export function headingProblems(sections: readonly Section[], matches: Matches, chosen: Matches): HeadingProblem[] {
  const found = sections.flatMap((section) => [...rivals(section, matches), ...unsure(section, matches, chosen)]);
  const problems = [...new Map(found.map((problem) => [problem.message, problem])).values()];
  const columns = new Set(matches.values());
  const absent = REQUIRED.filter((any) => !any.some((column) => columns.has(column)));
  const names = absent.map(([column]) => (column === 'size' ? 'Size (or Men)' : headingOf(column)));
  return names.length > 0 ? [...problems, { message: `There is no column for ${listed(names, 'or')}` }] : problems;
}

/** Two columns for one figure do no harm while they agree, as they do under a heading merged across both. */
function rivals({ headings, rows }: Section, matches: Matches): HeadingProblem[] {
  return headings.flatMap((heading, place) => {
    const column = matches.get(heading);
    if (!column) return [];
    const differs = (other: number): boolean =>
      rows.some(({ cells }) => cells[place] && cells[other] && cells[place] !== cells[other]);
    const rival = headings.find((each, other) => other < place && matches.get(each) === column && differs(other));
    if (rival === undefined) return [];
    return { heading, message: `${quoted(rival)} and ${quoted(heading)} are both ${headingOf(column)}. Keep one` };
  });
}

/** Headings that are nearly known, or that count in some other measure. */
function unsure({ headings }: Section, matches: Matches, chosen: Matches): HeadingProblem[] {
  return headings.flatMap((heading) => {
    if (!matches.has(heading) || chosen.has(heading)) return [];
    const column = matches.get(heading);
    if (column) {
      if (!foreignMeasure(heading, column)) return [];
      const message = `The heading ${quoted(heading)} names a measure that is not known. Convert the figures, and call it ${headingOf(column)}`;
      return { heading, column, message };
    }
    const near = columnNear(heading);
    if (!near || headings.some((each) => matches.get(each) === near)) return [];
    const message = `The heading ${quoted(heading)} is not known. If it means ${headingOf(near)}, call it that`;
    return { heading, column: near, message };
  });
}
